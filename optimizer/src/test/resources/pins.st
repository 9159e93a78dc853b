"Each method of Pins holds one optimisation in place. See OptimisationTest for what the pragmas mean."

Object subclass: Disc [
    | radius |
    radius: aNumber [ radius := aNumber ]
    area [ ^radius * radius * 3 ]
]

Object subclass: Square [
    | side |
    side: aNumber [ side := aNumber ]
    area [ ^side * side ]
]

Object subclass: Pair [
    | left right |
    Pair class >> left: a right: b [ ^self basicNew left: a right: b ]
    left: a right: b [ left := a. right := b ]
    left [ ^left ]
    right [ ^right ]
    + aPair [ ^Pair left: left + aPair left right: right + aPair right ]
]

Object subclass: Particle [
    | name position speed |
    name: aString speed: aFloat [ name := aString. position := 0.0. speed := aFloat ]
    step [ position := position + (speed * 0.1). speed := speed * 0.99 ]
]

Object subclass: Chain [
    | value next |
    value: anObject next: aChain [ value := anObject. next := aChain ]
    value [ ^value ]
    next [ ^next ]
    each: aBlock [
        | link |
        link := self.
        [link isNil] whileFalse: [aBlock value: link value. link := link next]
    ]
    backwards: aBlock [
        "Recursion keeps a call, so the block comes here instead."
        <pass: 'specialise-for-blocks' methodHas: 0 of: #(call_block)>
        next ifNotNil: [next backwards: aBlock].
        aBlock value: value
    ]
]

Trait named: Doubling [
    doubled [ ^self count + self count ]
]

Object subclass: Counter uses: Doubling [
    count [ ^Smalltalk arguments size ]
]

Object subclass: Pins [
    | items count kept first last rule |

    setUp [ items := Array new: 100 withAll: 1. count := Smalltalk arguments size. kept := Pair left: 1 right: 2 ]

    sumOfFloats: anArray [
        <pass: 'inline' methodHas: 0 of: #(send invoke call_block closure new new_cell primitive try_primitive)>
        <pass: 'unbox-phis' loopHas: 0 of: #(box)>
        ^anArray inject: 0.0 into: [:sum :each | sum + each]
    ]

    sumOfCollection: anOrderedCollection [
        <pass: 'analyse-escapes' methodHas: 0 of: #(new_cell cell_get cell_set closure)>
        | sum |
        sum := 0.
        anOrderedCollection do: [:each | sum := sum + each].
        ^sum
    ]

    sumOfChain: aChain [
        "The user's own iterator becomes a loop, like the library's."
        <pass: 'inline' methodHas: 0 of: #(send invoke call_block closure)>
        | sum |
        sum := 0.
        aChain each: [:each | sum := sum + each].
        ^sum
    ]

    firstNegativeIn: anArray [
        <pass: 'eliminate-homes' methodHas: 0 of: #(enter_home return_to_home)>
        anArray do: [:each | each < 0 ifTrue: [^each]].
        ^nil
    ]

    areaOf: shapes [
        <pass: 'inline' methodHas: 0 of: #(send invoke)>
        | sum |
        sum := 0.
        shapes do: [:each | sum := sum + each area].
        ^sum
    ]

    addPairs: n [
        <pass: 'analyse-escapes' methodHas: 0 of: #(new field_get field_set)>
        | sum |
        sum := (Pair left: n right: 1) + (Pair left: 2 right: n).
        ^sum left * sum right
    ]

    makePair: n [
        "An object that does escape is made with its final fields."
        <pass: 'analyse-escapes' methodHas: 0 of: #(field_set)>
        <pass: 'expand-primitives' methodHas: 1 of: #(new)>
        ^Pair left: n + 1 right: n * n
    ]

    polynomial: n [
        "Only the argument is tested: an overflow does not make later operations test again."
        <pass: 'split-cold-paths' methodHas: 1 of: #(is_class)>
        | square |
        square := n * n.
        first := last := square.
        first := last := n.
        first := last := nil.
        ^square * n + square
    ]

    sumOfItems [
        <pass: 'split-cold-paths' loopHas: 0 of: #(field_get length)>
        <pass: 'split-cold-paths' loopHas: 1 of: #(branch)>
        | sum |
        sum := 0.
        1 to: count do: [:index | sum := sum + (items at: index)].
        ^sum
    ]

    mix: n [
        <pass: 'eliminate-checks' methodHas: 0 of: #(add_checked mul_checked)>
        ^(n bitAnd: 255) * 1000 + (n bitAnd: 15) + 7
    ]

    squareOfKept [
        <pass: 'eliminate-loads' methodHas: 3 of: #(field_get)>
        ^kept left * kept left + (kept right * kept right)
    ]

    countUpTo: limit [
        <pass: 'eliminate-loads' methodHas: 1 of: #(field_get)>
        count == limit ifTrue: [count := 0].
        ^(count bitAnd: 7) * 3 + (count bitAnd: 1)
    ]

    costOf: opcode [
        <pass: 'inline' methodHas: 0 of: #(send invoke call_block closure new new_array)>
        ^opcode caseOf: {[1] -> [opcode + 2]. [2] -> [opcode * 3]. [3] -> [7]} otherwise: [0]
    ]

    signsOf: numbers [
        <pass: 'expand-primitives' methodHas: 0 of: #(try_primitive call_block closure)>
        ^(numbers collect: #sign) size * 3 + numbers size
    ]

    twice: n [
        <pass: 'number-values' methodHas: 1 of: #(mul_checked)>
        ^(n * n) + (n * n) + (n * n bitAnd: 1)
    ]

    countBetween: limit [
        "The Boolean that between:and: answers is never made."
        <pass: 'thread-jumps' loopHas: 0 of: #(is_class)>
        | found |
        found := 0.
        1 to: limit do: [:index | (index between: 3 and: 9) ifTrue: [found := found + 1]].
        ^found
    ]

    growthOver: n [
        <pass: 'sink-conversions' loopHas: 0 of: #(box unbox)>
        | amount |
        amount := 1.0.
        n timesRepeat: [amount := amount * 1.01 + 0.5].
        ^amount
    ]

    halfOfDot: numbers [
        "The elements may be integers or Floats, but the product with 0.5 tells."
        <pass: 'foresee-slow-paths' methodHas: 1 of: #(box)>
        ^(numbers at: 1) * (numbers at: 2) + ((numbers at: 3) * (numbers at: 4)) * 0.5
    ]

    vowelsIn: aString [
        "Wide characters are a slow path, so the loop need not ask which kind the String has."
        <pass: 'split-cold-paths' loopHas: 0 of: #(field_get is_class)>
        | found |
        found := 0.
        aString do: [:each | each = $a ifTrue: [found := found + 1]].
        ^found
    ]

    scaleOf: numbers [
        <pass: 'fuse-tests' methodHas: 2 of: #(is_class)>
        ^(numbers at: 1) * (numbers at: 2) + 0.5
    ]

    move: particles [
        <pass: 'raw-fields' methodHas: 0 of: #(box unbox box_or_nil)>
        particles do: [:each | each step]
    ]

    lastDigitsOf: n [
        <methodHas: 0 of: #(div rem)>
        <methodHas: 2 of: #(mul_high)>
        ^n // 10 + (n \\ 1000) + (n \\ 8)
    ]

    leaf: n [
        <methodHas: 0 of: #(poll call)>
        ^(n + 1) * (n + 2) + (n bitAnd: count)
    ]

    clear: anArray [
        "A loop that a length bounds needs no poll, and an integer no write barrier."
        <loopHas: 0 of: #(poll load)>
        <loopHas: 1 of: #(store)>
        1 to: anArray size do: [:index | anArray at: index put: index]
    ]

    spinFrom: n [
        <loopHas: 1 of: #(poll)>
        | value |
        value := n.
        [value > 1] whileTrue: [value := value even ifTrue: [value // 2] ifFalse: [3 * value + 1]].
        ^value
    ]

    rule: aBlock [ rule := aBlock ]

    applyRuleTo: n [
        <pass: 'inline' methodHas: 0 of: #(send invoke call_block)>
        <pass: 'inline' methodHas: 2 of: #(is_block)>
        ^(rule value: n) * n * n
    ]

    countAbove: limit in: bytes [
        <pass: 'convert-to-selects' loopHas: 1 of: #(select)>
        <pass: 'convert-to-selects' loopHas: 1 of: #(branch)>
        ^bytes count: [:each | each > limit]
    ]

    peakOf: anArray [
        "An element may be a collection, which has max: too, but that is left to the slow path."
        <pass: 'inline' loopHas: 0 of: #(send invoke new_indexed)>
        2 to: anArray size do: [:index | anArray at: index put: ((anArray at: index) max: (anArray at: index - 1))]
    ]

    mirror: anArray upTo: n [
        <pass: 'split-cold-paths' loopHas: 1 of: #(branch add_checked sub_checked)>
        <loopHas: 0 of: #(poll)>
        1 to: n do: [:index | anArray at: n + 1 - index put: (anArray at: index + 1)]
    ]

    strike: anArray every: step [
        <pass: 'split-cold-paths' loopHas: 1 of: #(branch)>
        <loopHas: 0 of: #(poll)>
        | index size |
        index := step.
        size := anArray size.
        [index <= size] whileTrue: [anArray at: index put: 0. index := index + step]
    ]

    fill: anArray withDigitOf: n [
        <pass: 'split-cold-paths' loopHas: 0 of: #(floor_modulo)>
        1 to: anArray size do: [:index | anArray at: index put: n \\ 10]
    ]

    fromTrait: aCounter [
        <pass: 'inline' methodHas: 0 of: #(send)>
        ^aCounter doubled + aCounter doubled
    ]

    performLiteral: aPair [
        <pass: 'expand-primitives' methodHas: 0 of: #(send invoke try_primitive)>
        ^(aPair perform: #left) * (aPair perform: #right) * count
    ]
]

| pins n |
pins := Pins new setUp.
n := Smalltalk arguments size factorial.
{pins sumOfFloats: {1.5. n asFloat}.
pins sumOfCollection: (OrderedCollection with: n).
pins sumOfChain: (Chain new value: n next: (Chain new value: 2 next: nil)).
pins firstNegativeIn: {n}.
pins areaOf: {Disc new radius: n. Square new side: n}.
pins addPairs: n.
(pins makePair: n) left.
pins polynomial: n.
pins sumOfItems.
pins mix: n.
pins squareOfKept.
pins countUpTo: n.
pins costOf: n.
(pins signsOf: {n}) isNil.
pins twice: n.
pins countBetween: n.
pins growthOver: n.
pins halfOfDot: {n. 2.5. n. n}.
pins scaleOf: {n. 2.5}.
pins vowelsIn: n printString.
(pins move: {Particle new name: 'p' speed: 2.5}) isNil.
pins lastDigitsOf: n.
pins leaf: n.
(pins clear: (Array new: n)) isNil.
pins spinFrom: n.
(pins rule: (n > 1 ifTrue: [[:x | x + n]] ifFalse: [[:x | x * 2]])) applyRuleTo: n.
pins countAbove: n in: #[1 3].
(pins peakOf: {n. 3}) isNil.
(pins mirror: {n. 3} upTo: n) isNil.
(pins strike: {n. 3} every: n) isNil.
(pins fill: {n. 3} withDigitOf: n) isNil.
((Chain new value: n next: (Chain new value: 2 next: nil)) backwards: [:each | pins rule: nil]) isNil.
pins fromTrait: Counter new.
pins performLiteral: (Pair left: n right: n)} printNl.
