OrderedCollection subclass: SortedCollection [
    | sortBlock |
    <comment: 'I keep my elements in the order of sortBlock, which says whether its first argument may come
        before its second. Without one, I use <=.'>
    <category: 'Collections-Sequenceable'>

    SortedCollection class >> sortBlock: aBlock [
        <category: 'instance creation'>
        ^self new sortBlock: aBlock
    ]

    SortedCollection class >> sortUsing: aBlock [
        <category: 'instance creation'>
        ^self sortBlock: aBlock
    ]

    SortedCollection class >> ofSize: size [
        <category: 'instance creation'>
        ^self new: size
    ]

    sortBlock [
        <category: 'accessing'>
        ^sortBlock
    ]

    sortBlock: aBlock [
        <category: 'accessing'>
        sortBlock := aBlock.
        self reSort
    ]

    at: index put: anObject [
        <category: 'accessing'>
        ^self shouldNotImplement
    ]

    median [
        <category: 'accessing'>
        | middle |
        self emptyCheck.
        middle := self size + 1 // 2.
        ^self size odd ifTrue: [self at: middle] ifFalse: [(self at: middle) + (self at: middle + 1) / 2]
    ]

    add: anObject [
        <category: 'adding'>
        ^super add: anObject beforeIndex: (self indexForInserting: anObject)
    ]

    addAll: aCollection [
        "A few elements are quicker to insert, and many to sort."
        <category: 'adding'>
        aCollection size * 16 < self size ifTrue: [^super addAll: aCollection].
        self addAllLast: aCollection; reSort.
        ^aCollection
    ]

    addFirst: anObject [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    add: anObject beforeIndex: index [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    addAll: aCollection beforeIndex: index [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <category: 'replacing'>
        ^self shouldNotImplement
    ]

    reSort [
        <category: 'replacing'>
        super sort: sortBlock
    ]

    sort: aBlock [
        <category: 'replacing'>
        self sortBlock: aBlock
    ]

    copyEmpty [
        <category: 'copying'>
        ^self species sortBlock: sortBlock
    ]

    copyFrom: start to: stop [
        <category: 'copying'>
        ^self copyEmpty addAllLast: (super copyFrom: start to: stop); yourself
    ]

    reversed [
        <category: 'copying'>
        ^self asOrderedCollection reversed
    ]

    flatCollect: aBlock [
        <category: 'enumerating'>
        ^self flatCollect: aBlock as: OrderedCollection
    ]

    blankOfSize: size [
        <category: 'private'>
        ^OrderedCollection ofSize: size
    ]

    allows: a before: b [
        <category: 'private'>
        ^sortBlock ifNil: [a <= b] ifNotNil: [sortBlock value: a value: b]
    ]

    indexForInserting: anObject [
        <category: 'private'>
        | low high |
        low := firstIndex.
        high := lastIndex.
        [low <= high] whileTrue: [| middle |
            middle := low + high // 2.
            (self allows: (array at: middle) before: anObject) ifTrue: [low := middle + 1] ifFalse: [high := middle - 1]].
        ^low - firstIndex + 1
    ]

    blankWithCapacity: capacity [
        <category: 'private'>
        ^OrderedCollection new: capacity
    ]
]
