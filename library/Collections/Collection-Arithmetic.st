Collection extend [
    sum [
        "Start from an element and not from zero, so that Points and Durations add up too."
        <category: 'statistics'>
        ^self isEmpty ifTrue: [0] ifFalse: [self fold: [:sum :each | sum + each]]
    ]

    sum: aBlock [
        <category: 'statistics'>
        | sum |
        self do: [:each | | term |
            term := aBlock value: each.
            sum := sum ifNil: [term] ifNotNil: [sum + term]].
        ^sum ifNil: [0]
    ]

    sumNumbers [
        <category: 'statistics'>
        ^self inject: 0 into: [:sum :each | sum + each]
    ]

    sumNumbers: aBlock [
        <category: 'statistics'>
        ^self inject: 0 into: [:sum :each | sum + (aBlock value: each)]
    ]

    detectSum: aBlock [
        <category: 'statistics'>
        ^self sumNumbers: aBlock
    ]

    max [
        <category: 'statistics'>
        ^self fold: [:max :each | max max: each]
    ]

    min [
        <category: 'statistics'>
        ^self fold: [:min :each | min min: each]
    ]

    max: aBlock [
        "Answer the greatest value of aBlock, or nil if there are no elements."
        <category: 'statistics'>
        ^self isEmpty ifFalse: [(self collect: aBlock as: Array) max]
    ]

    min: aBlock [
        <category: 'statistics'>
        ^self isEmpty ifFalse: [(self collect: aBlock as: Array) min]
    ]

    range [
        <category: 'statistics'>
        ^self max - self min
    ]

    average [
        <category: 'statistics'>
        self emptyCheck.
        ^self sum / self size
    ]

    median [
        <category: 'statistics'>
        ^self asSortedCollection median
    ]

    variance [
        <category: 'statistics'>
        ^self sampleVariance
    ]

    stdev [
        "Pharo has no variance, so programs define it in terms of this."
        <category: 'statistics'>
        ^self size = 1 ifTrue: [0] ifFalse: [self sampleVariance sqrt]
    ]

    averageIfEmpty: emptyBlock [
        <category: 'statistics'>
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [self average]
    ]

    + operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #+
    ]

    - operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #-
    ]

    * operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #*
    ]

    / operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #/
    ]

    // operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #//
    ]

    \\ operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #\\
    ]

    abs [
        <category: 'arithmetic'>
        ^self collect: [:each | each abs]
    ]

    ceiling [
        <category: 'arithmetic'>
        ^self collect: [:each | each ceiling]
    ]

    floor [
        <category: 'arithmetic'>
        ^self collect: [:each | each floor]
    ]

    negated [
        <category: 'arithmetic'>
        ^self collect: [:each | each negated]
    ]

    rounded [
        <category: 'arithmetic'>
        ^self collect: [:each | each rounded]
    ]

    sqrt [
        <category: 'arithmetic'>
        ^self collect: [:each | each sqrt]
    ]

    squared [
        <category: 'arithmetic'>
        ^self collect: [:each | each squared]
    ]

    truncated [
        <category: 'arithmetic'>
        ^self collect: [:each | each truncated]
    ]

    raisedTo: operand [
        <category: 'arithmetic'>
        ^operand adaptToCollection: self andSend: #raisedTo:
    ]

    adaptToCollection: aCollection andSend: selector [
        "Pair each element of aCollection with its counterpart in me."
        <category: 'arithmetic'>
        ^aCollection with: self collect: [:a :b | a perform: selector with: b]
    ]

    sign [
        <category: 'arithmetic'>
        ^self collect: [:each | each sign]
    ]

    reciprocal [
        <category: 'arithmetic'>
        ^self collect: [:each | each reciprocal]
    ]

    roundTo: quantum [
        <category: 'arithmetic'>
        ^self collect: [:each | each roundTo: quantum]
    ]

    exp [
        <category: 'arithmetic'>
        ^self collect: [:each | each exp]
    ]

    ln [
        <category: 'arithmetic'>
        ^self collect: [:each | each ln]
    ]

    log [
        <category: 'arithmetic'>
        ^self collect: [:each | each log]
    ]

    sin [
        <category: 'arithmetic'>
        ^self collect: [:each | each sin]
    ]

    cos [
        <category: 'arithmetic'>
        ^self collect: [:each | each cos]
    ]

    tan [
        <category: 'arithmetic'>
        ^self collect: [:each | each tan]
    ]

    arcSin [
        <category: 'arithmetic'>
        ^self collect: [:each | each arcSin]
    ]

    arcCos [
        <category: 'arithmetic'>
        ^self collect: [:each | each arcCos]
    ]

    arcTan [
        <category: 'arithmetic'>
        ^self collect: [:each | each arcTan]
    ]

    degreeSin [
        <category: 'arithmetic'>
        ^self collect: [:each | each degreeSin]
    ]

    degreeCos [
        <category: 'arithmetic'>
        ^self collect: [:each | each degreeCos]
    ]

    sampleVariance [
        <category: 'private'>
        | mean |
        mean := self average.
        ^(self sum: [:each | (each - mean) squared]) / (self size - 1)
    ]
]
