"The collection protocol of Squeak and Cuis."

Collection extend [
    ifNotEmptyDo: aBlock [
        <category: 'testing'>
        ^self ifNotEmpty: aBlock
    ]

    ifEmpty: emptyBlock ifNotEmptyDo: aBlock [
        <category: 'testing'>
        ^self ifEmpty: emptyBlock ifNotEmpty: aBlock
    ]

    ifNotEmptyDo: aBlock ifEmpty: emptyBlock [
        <category: 'testing'>
        ^self ifEmpty: emptyBlock ifNotEmpty: aBlock
    ]

    groupBy: keyBlock [
        <category: 'enumerating'>
        ^self groupedBy: keyBlock
    ]

    groupBy: keyBlock having: selectBlock [
        <category: 'enumerating'>
        ^(self groupedBy: keyBlock) select: selectBlock
    ]

    flatten [
        <category: 'enumerating'>
        ^self flattened
    ]

    collect: collectBlock andFold: foldBlock [
        <category: 'enumerating'>
        ^(self collect: collectBlock as: Array) fold: foldBlock
    ]

    histogramOf: aBlock [
        <category: 'enumerating'>
        ^self collect: aBlock as: Bag
    ]

    take: count [
        "Answer so many of my elements, or all if I have fewer."
        <category: 'enumerating'>
        ^self any: (count min: self size)
    ]

    any: count [
        <category: 'enumerating'>
        ^self species withAll: (self asArray first: count)
    ]

    sum: aBlock ifEmpty: emptyBlock [
        <category: 'arithmetic'>
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [self sum: aBlock]
    ]

    average: aBlock [
        <category: 'arithmetic'>
        ^(self sum: aBlock) / self size
    ]

    product [
        <category: 'arithmetic'>
        ^self inject: 1 into: [:product :each | product * each]
    ]

    average: aBlock ifEmpty: emptyBlock [
        <category: 'arithmetic'>
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [self average: aBlock]
    ]

    product: aBlock [
        <category: 'arithmetic'>
        ^self inject: 1 into: [:product :each | product * (aBlock value: each)]
    ]

    minMax [
        <category: 'arithmetic'>
        ^{self min. self max}
    ]

    asSortedArray [
        <category: 'converting'>
        ^self asArray sorted
    ]

    sortBy: aBlock [
        <category: 'converting'>
        ^self asOrderedCollection sorted: aBlock
    ]
]

SequenceableCollection extend [
    joinSeparatedBy: separator [
        <category: 'splitting and joining'>
        ^separator asString join: self
    ]

    splitBy: separator [
        <category: 'splitting and joining'>
        ^self splitOn: separator
    ]

    join [
        <category: 'splitting and joining'>
        ^self joinSeparatedBy: ''
    ]

    splitBy: separator do: aBlock [
        <category: 'splitting and joining'>
        (self splitBy: separator) do: aBlock
    ]

    any: count [
        <category: 'accessing'>
        ^self first: count
    ]

    at: index ifPresent: presentBlock ifAbsent: absentBlock [
        <category: 'accessing'>
        ^presentBlock cull: (self at: index ifAbsent: [^absentBlock value])
    ]

    lastIfEmpty: emptyBlock [
        <category: 'accessing'>
        ^self at: self size ifAbsent: emptyBlock
    ]

    penultimate [
        <category: 'accessing'>
        ^self atLast: 2
    ]

    antepenultimate [
        <category: 'accessing'>
        ^self atLast: 3
    ]

    lastIndexOf: anObject startingAt: index [
        <category: 'searching'>
        ^self lastIndexOf: anObject startingAt: index ifAbsent: [0]
    ]

    indicesOfSubCollection: sequence [
        "Occurrences may overlap."
        <category: 'searching'>
        | indices index |
        indices := OrderedCollection new.
        index := 0.
        [(index := self indexOfSubCollection: sequence startingAt: index + 1) > 0] whileTrue: [indices add: index].
        ^indices
    ]

    groupsDo: aBlock [
        "Give aBlock as many elements at a time as it takes."
        <category: 'enumerating'>
        self groupsOf: aBlock numArgs atATimeDo: aBlock
    ]

    with: other allSatisfy: aBlock [
        <category: 'enumerating'>
        ^(self with: other anySatisfy: [:mine :theirs | (aBlock value: mine value: theirs) not]) not
    ]

    with: other anySatisfy: aBlock [
        <category: 'enumerating'>
        self with: other do: [:mine :theirs | (aBlock value: mine value: theirs) ifTrue: [^true]].
        ^false
    ]

    withIndexDo: aBlock separatedBy: separatorBlock [
        <category: 'enumerating'>
        self withIndexDo: [:each :index |
            index > 1 ifTrue: [separatorBlock value].
            aBlock value: each value: index]
    ]

    withoutDuplicates [
        <category: 'enumerating'>
        ^self copyWithoutDuplicates
    ]
]

Set extend [
    ifAbsentAdd: anObject [
        "Answer whether anObject is new to me."
        <category: 'adding'>
        (self includes: anObject) ifTrue: [^false].
        self add: anObject.
        ^true
    ]
]

Dictionary extend [
    keysInOrder [
        <category: 'accessing'>
        ^self keys sorted
    ]
]
