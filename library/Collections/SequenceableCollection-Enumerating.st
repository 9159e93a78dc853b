SequenceableCollection extend [
    do: aBlock [
        <category: 'enumerating'>
        <often>
        1 to: self size do: [:index | aBlock value: (self at: index)]
    ]

    from: start to: stop do: aBlock [
        <category: 'enumerating'>
        start to: stop do: [:index | aBlock value: (self at: index)]
    ]

    from: start to: stop keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        start to: stop do: [:index | aBlock value: index value: (self at: index)]
    ]

    allButFirstDo: aBlock [
        <category: 'enumerating'>
        self from: 2 to: self size do: aBlock
    ]

    allButLastDo: aBlock [
        <category: 'enumerating'>
        self from: 1 to: self size - 1 do: aBlock
    ]

    keysDo: aBlock [
        <category: 'enumerating'>
        1 to: self size do: aBlock
    ]

    keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        self withIndexDo: [:each :index | aBlock value: index value: each]
    ]

    withIndexDo: aBlock [
        <category: 'enumerating'>
        1 to: self size do: [:index | aBlock value: (self at: index) value: index]
    ]

    reverseDo: aBlock [
        <category: 'enumerating'>
        self size to: 1 by: -1 do: [:index | aBlock value: (self at: index)]
    ]

    reverseWithIndexDo: aBlock [
        <category: 'enumerating'>
        self size to: 1 by: -1 do: [:index | aBlock value: (self at: index) value: index]
    ]

    with: other do: aBlock [
        <category: 'enumerating'>
        self sizeCheck: other.
        self withIndexDo: [:each :index | aBlock value: each value: (other at: index)]
    ]

    reverseWith: other do: aBlock [
        <category: 'enumerating'>
        self sizeCheck: other.
        self reverseWithIndexDo: [:each :index | aBlock value: each value: (other at: index)]
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^(self blankOfSize: self size) fillByIndex: [:index | aBlock value: (self at: index)]
    ]

    collect: aBlock from: start to: stop [
        <category: 'enumerating'>
        ^(self copyFrom: start to: stop) collect: aBlock
    ]

    withIndexCollect: aBlock [
        <category: 'enumerating'>
        ^(self blankOfSize: self size) fillByIndex: [:index | aBlock value: (self at: index) value: index]
    ]

    collectWithIndex: aBlock [
        <category: 'enumerating'>
        ^self withIndexCollect: aBlock
    ]

    with: other collect: aBlock [
        <category: 'enumerating'>
        self sizeCheck: other.
        ^self withIndexCollect: [:each :index | aBlock value: each value: (other at: index)]
    ]

    select: aBlock [
        <category: 'enumerating'>
        ^self variantWrittenBy: [:stream | self do: [:each | (aBlock value: each) ifTrue: [stream nextPut: each]]]
    ]

    withIndexSelect: aBlock [
        <category: 'enumerating'>
        ^self variantWrittenBy: [:stream |
            self withIndexDo: [:each :index | (aBlock value: each value: index) ifTrue: [stream nextPut: each]]]
    ]

    pairsDo: aBlock [
        <category: 'enumerating'>
        2 to: self size by: 2 do: [:index | aBlock value: (self at: index - 1) value: (self at: index)]
    ]

    pairsCollect: aBlock [
        <category: 'enumerating'>
        ^(Array new: self size // 2) fillByIndex: [:index |
            aBlock value: (self at: 2 * index - 1) value: (self at: 2 * index)]
    ]

    overlappingPairsDo: aBlock [
        <category: 'enumerating'>
        2 to: self size do: [:index | aBlock value: (self at: index - 1) value: (self at: index)]
    ]

    overlappingPairsWithIndexDo: aBlock [
        <category: 'enumerating'>
        1 to: self size - 1 do: [:index | aBlock value: (self at: index) value: (self at: index + 1) value: index]
    ]

    overlappingPairsCollect: aBlock [
        <category: 'enumerating'>
        ^(self blankOfSize: (self size - 1 max: 0)) fillByIndex: [:index |
            aBlock value: (self at: index) value: (self at: index + 1)]
    ]

    groupsOf: size atATimeDo: aBlock [
        "aBlock takes each whole group, either as one Array or as separate arguments."
        <category: 'enumerating'>
        size to: self size by: size do: [:stop | self give: (self copyFrom: stop - size + 1 to: stop) to: aBlock]
    ]

    groupsOf: size atATimeCollect: aBlock [
        <category: 'enumerating'>
        ^Array streamContents: [:stream |
            self groupsOf: size atATimeDo: [:group | stream nextPut: (self give: group to: aBlock)]]
    ]

    groupByRuns: aBlock [
        "Answer an Array of the runs of neighbours for which aBlock has the same value."
        <category: 'enumerating'>
        ^(self piecesCutWhere: [:left :right | (aBlock value: left) ~= (aBlock value: right)]) asArray
    ]

    reduceLeft: aBlock [
        <category: 'enumerating'>
        ^self reduce: aBlock
    ]

    reduceRight: aBlock [
        "Like reduce:, but from my end. aBlock still gets its arguments in my order."
        <category: 'enumerating'>
        | arguments |
        (aBlock isBlock and: [aBlock numArgs > 2]) ifFalse: [^self reversed fold: [:result :each | aBlock value: each value: result]].
        self emptyCheck.
        arguments := OrderedCollection new.
        self reverseDo: [:each |
            arguments addFirst: each.
            arguments size = aBlock numArgs ifTrue: [arguments := OrderedCollection with: (aBlock valueWithArguments: arguments)]].
        ^arguments size = 1 ifTrue: [arguments first] ifFalse: [self errorSizeMismatch]
    ]

    permutationsDo: aBlock [
        "aBlock gets the same collection each time, rearranged."
        <category: 'enumerating'>
        self changeableCopy permuteFrom: 1 do: aBlock
    ]

    combinations: size atATimeDo: aBlock [
        "aBlock gets the same Array each time, refilled."
        <category: 'enumerating'>
        self choose: (Array new: size) at: 1 from: 1 do: aBlock
    ]

    combinations [
        <category: 'enumerating'>
        ^(1 to: self size) flatCollect: [:size | self combinations: size]
    ]

    running: aBlock of: size [
        "Answer the value of aBlock for each window of size neighbours."
        <category: 'enumerating'>
        (size between: 1 and: self size) ifFalse: [^self errorSubscriptBounds: size].
        ^(self blankOfSize: self size - size + 1) fillByIndex: [:start |
            aBlock value: (self copyFrom: start to: start + size - 1)]
    ]

    runningAverage: size [
        <category: 'enumerating'>
        ^self running: [:window | window average] of: size
    ]

    runningMax: size [
        <category: 'enumerating'>
        ^self running: [:window | window max] of: size
    ]

    runningMin: size [
        <category: 'enumerating'>
        ^self running: [:window | window min] of: size
    ]

    combinations: size [
        <category: 'enumerating'>
        ^Array streamContents: [:stream | self combinations: size atATimeDo: [:each | stream nextPut: each copy]]
    ]

    paddedWith: other do: aBlock [
        "The shorter of us goes on with nils."
        <category: 'enumerating'>
        1 to: (self size max: other size) do: [:index |
            aBlock value: (self at: index ifAbsent: []) value: (other at: index ifAbsent: [])]
    ]

    allPairsDo: aBlock [
        <category: 'enumerating'>
        self do: [:left | self do: [:right | aBlock value: left value: right]]
    ]

    piecesCutWhere: cutBlock [
        <category: 'enumerating'>
        | pieces |
        pieces := OrderedCollection new.
        self piecesCutWhere: cutBlock do: [:each | pieces add: each].
        ^pieces
    ]

    piecesCutWhere: cutBlock do: aBlock [
        "cutBlock takes each two neighbours, and answers whether to part them."
        <category: 'enumerating'>
        | start |
        start := 1.
        self withIndexDo: [:each :index |
            (index = self size or: [cutBlock value: each value: (self at: index + 1)]) ifTrue: [
                aBlock value: (self copyFrom: start to: index).
                start := index + 1]]
    ]

    asDigitsToPower: size do: aBlock [
        "Give aBlock every sequence of so many of my elements, with repetitions. It gets the same Array each time."
        <category: 'enumerating'>
        self count: (Array new: size) from: 1 do: aBlock
    ]

    permutationsWithRepetitionsDo: aBlock [
        <category: 'enumerating'>
        self asDigitsToPower: self size do: aBlock
    ]

    permutationsWithRepetitionsOfSize: size do: aBlock [
        <category: 'enumerating'>
        self asDigitsToPower: size do: aBlock
    ]

    permutationsWithRepetitionsOfSize: size [
        "Answer every Array of that size that can be made of my elements."
        <category: 'enumerating'>
        size = 0 ifTrue: [^#(#())].
        ^(self permutationsWithRepetitionsOfSize: size - 1)
            flatCollect: [:prefix | self asArray collect: [:each | prefix copyWith: each]]
    ]

    permuteFrom: start do: aBlock [
        <category: 'private'>
        start > self size ifTrue: [^self].
        start = self size ifTrue: [^aBlock value: self].
        start to: self size do: [:index |
            self swap: start with: index.
            self permuteFrom: start + 1 do: aBlock.
            self swap: start with: index]
    ]

    choose: chosen at: position from: start do: aBlock [
        <category: 'private'>
        position > chosen size ifTrue: [^aBlock value: chosen].
        start to: self size do: [:index |
            chosen at: position put: (self at: index).
            self choose: chosen at: position + 1 from: index + 1 do: aBlock]
    ]

    count: digits from: position do: aBlock [
        <category: 'private'>
        position > digits size ifTrue: [^aBlock value: digits].
        self do: [:each |
            digits at: position put: each.
            self count: digits from: position + 1 do: aBlock]
    ]

    give: group to: aBlock [
        <category: 'private'>
        ^aBlock numArgs <= 1 ifTrue: [aBlock value: group asArray] ifFalse: [aBlock valueWithArguments: group asArray]
    ]
]
