"A loop fails at the very turn that is wrong, however early the optimiser checks its indexes and sums."
Object subclass: Loops [
    | turns |
    shift: array from: start to: stop by: offset [
        start to: stop do: [:index | array at: index + offset put: index. turns := turns + 1]
    ]
    mirror: array from: start downTo: stop around: middle [
        start to: stop by: -1 do: [:index | array at: middle - index put: index. turns := turns + 1]
    ]
    strike: array from: start every: step [
        | index |
        index := start.
        [index <= 6] whileTrue: [array at: index - 1 put: index. turns := turns + 1. index := index + step]
    ]
    sumOf: array above: limit from: start [
        | sum |
        sum := start.
        array do: [:each | each > limit ifTrue: [sum := sum + each]].
        ^sum
    ]
    show: aBlock [
        | array |
        array := Array new: 5 withAll: 0.
        turns := 0.
        [aBlock value: array] on: Error do: [:error | Transcript show: 'failed '].
        Transcript show: turns printString, ' ', array printString; cr
    ]
]

| loops large |
loops := Loops new.
large := 2 raisedTo: 60.
#((1 5 0) (0 4 1) (0 5 1) (1 5 -1) (-4 0 5) (3 2 100)) do: [:each |
    loops show: [:array | loops shift: array from: each first to: each second by: each third]].
loops show: [:array | loops shift: array from: 1 to: 2 by: large - 1].
loops show: [:array | loops shift: array from: large - 3 to: large + 1 by: 4 - large].
loops show: [:array | loops shift: array from: 1 to: 3 by: nil].
#((5 1 6) (5 0 6) (5 1 5) (5 1 7)) do: [:each |
    loops show: [:array | loops mirror: array from: each first downTo: each second around: each third]].
#((2 1) (2 3) (1 2) (4 -1) (2 1073741823) (2 1152921504606846975)) do: [:each |
    loops show: [:array | loops strike: array from: each first every: each second]].

"A sum that is made under a condition overflows only under it."
{0. 16r3FFFFFFF. large - 1. 0.5} do: [:start |
    (loops sumOf: #(1 2 3) above: 5 from: start) printNl.
    (loops sumOf: #(1 2 3) above: 1 from: start) printNl].

"An OrderedCollection that changes while it is enumerated."
[| queue seen |
    queue := OrderedCollection withAll: #(1 2 3).
    seen := OrderedCollection new.
    queue do: [:each | seen add: each. each < 40 ifTrue: [queue add: each * 3]].
    seen asArray printNl] value
