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

    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Collection or: [super is: aSymbol]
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

    asCommaSeparated: aBlock on: aStream [
        "aBlock writes one element. The last follows the word 'and'."
        <category: 'printing'>
        self withIndexDo: [:each :index |
            index > 1 ifTrue: [aStream nextPutAll: (index = self size ifTrue: [' and '] ifFalse: [', '])].
            aBlock value: each]
    ]
]

SequenceableCollection extend [
    SequenceableCollection class >> writeStream [
        <category: 'instance creation'>
        ^WriteStream on: self new
    ]

    SequenceableCollection class >> streamContents: aBlock estimatedSize: size [
        <category: 'instance creation'>
        ^self new: size streamContents: aBlock
    ]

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

    firstAvailable: count [
        <category: 'accessing'>
        ^self first: (count min: self size)
    ]

    lastAvailable: count [
        <category: 'accessing'>
        ^self last: (count min: self size)
    ]

    penultimateIfAbsent: absentBlock [
        <category: 'accessing'>
        ^self at: self size - 1 ifAbsent: absentBlock
    ]

    antepenultimateIfAbsent: absentBlock [
        <category: 'accessing'>
        ^self at: self size - 2 ifAbsent: absentBlock
    ]

    insert: anObject shiftingRightAt: index [
        "My last element is lost."
        <category: 'accessing'>
        self at: index.
        self size to: index + 1 by: -1 do: [:each | self at: each put: (self at: each - 1)].
        self at: index put: anObject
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

    quickFindFirst: aBlock [
        "Answer the first index whose element satisfies aBlock, or 0. All the elements after that one must too."
        <category: 'searching'>
        | low high |
        low := 1.
        high := self size + 1.
        [low < high] whileTrue: [| middle |
            middle := low + high // 2.
            (aBlock value: (self at: middle)) ifTrue: [high := middle] ifFalse: [low := middle + 1]].
        ^low > self size ifTrue: [0] ifFalse: [low]
    ]

    quickFindLast: aBlock [
        "Answer the last index whose element satisfies aBlock, or 0. All the elements before that one must too."
        <category: 'searching'>
        | next |
        next := self quickFindFirst: [:each | (aBlock value: each) not].
        ^next = 0 ifTrue: [self size] ifFalse: [next - 1]
    ]

    indexOfAnyIn: aCollection startingAt: start ifAbsent: absentBlock [
        <category: 'searching'>
        ^self indexOfAnyOf: aCollection startingAt: start ifAbsent: absentBlock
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

Array extend [
    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Array or: [super is: aSymbol]
    ]
]

Float32Array extend [
    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Float32Array or: [super is: aSymbol]
    ]
]

Float64Array extend [
    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Float64Array or: [super is: aSymbol]
    ]
]

Interval extend [
    intersectsRange: anInterval [
        <category: 'testing'>
        ^self first <= anInterval last and: [anInterval first <= self last]
    ]
]

Heap extend [
    array [
        "Answer my storage, which has nil after my elements."
        <category: 'accessing'>
        ^array
    ]
]
