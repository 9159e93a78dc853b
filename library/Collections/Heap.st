Collection subclass: Heap [
    | array tally sortBlock |
    <comment: 'I am a priority queue: a binary heap whose first element is the one that sortBlock, or else <=,
        puts before all others. Adding and removing take logarithmic time. I enumerate in the order of
        storage.'>
    <category: 'Collections-Sequenceable'>

    Heap class >> new [
        <category: 'instance creation'>
        ^self new: 8
    ]

    Heap class >> new: capacity [
        <category: 'instance creation'>
        ^(self basicNew setCollection: (Array new: capacity)) initialize; yourself
    ]

    Heap class >> sortBlock: aBlock [
        <category: 'instance creation'>
        ^self new sortBlock: aBlock
    ]

    Heap class >> withAll: aCollection sortBlock: aBlock [
        <category: 'instance creation'>
        ^(self sortBlock: aBlock) addAll: aCollection; yourself
    ]

    size [
        <category: 'accessing'>
        ^tally
    ]

    at: index [
        <category: 'accessing'>
        ^(index between: 1 and: tally) ifTrue: [array at: index] ifFalse: [self errorSubscriptBounds: index]
    ]

    first [
        <category: 'accessing'>
        ^tally = 0 ifTrue: [self errorEmptyCollection] ifFalse: [array at: 1]
    ]

    top [
        <category: 'accessing'>
        ^self first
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

    add: anObject [
        <category: 'adding'>
        tally = array size ifTrue: [self grow].
        tally := tally + 1.
        self raise: anObject from: tally.
        ^anObject
    ]

    removeFirst [
        <category: 'removing'>
        self emptyCheck.
        ^self removeAt: 1
    ]

    removeFirstOrNil [
        <category: 'removing'>
        ^self isEmpty ifFalse: [self removeFirst]
    ]

    removeAt: index [
        "The last element fills the gap. It probably belongs near the bottom, so the gap goes there first."
        <category: 'removing'>
        | removed last |
        removed := self at: index.
        last := array at: tally.
        array at: tally put: nil.
        tally := tally - 1.
        index <= tally ifTrue: [self raise: last from: (self sinkGapFrom: index)].
        ^removed
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        1 to: tally do: [:index | (array at: index) = anObject ifTrue: [^self removeAt: index]].
        ^absentBlock value
    ]

    removeAll [
        <category: 'removing'>
        self setCollection: (Array new: 8)
    ]

    do: aBlock [
        <category: 'enumerating'>
        array from: 1 to: tally do: aBlock
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self collect: aBlock as: Array
    ]

    reSort [
        <category: 'sorting'>
        2 to: tally do: [:index | self raise: (array at: index) from: index]
    ]

    fullySort [
        <category: 'sorting'>
        array sortFrom: 1 to: tally by: sortBlock
    ]

    sorts: a before: b [
        <category: 'sorting'>
        ^sortBlock ifNil: [a <= b] ifNotNil: [sortBlock value: a value: b]
    ]

    isHeap [
        <category: 'testing'>
        ^true
    ]

    isSorted [
        <category: 'testing'>
        ^self asArray isSortedBy: [:a :b | self sorts: a before: b]
    ]

    = other [
        <category: 'comparing'>
        ^self species == other species and: [sortBlock = other sortBlock and: [self asBag = other asBag]]
    ]

    copyEmpty [
        <category: 'copying'>
        ^self species sortBlock: sortBlock
    ]

    postCopy [
        <category: 'copying'>
        array := array copy
    ]

    setCollection: anArray [
        <category: 'private'>
        array := anArray.
        tally := 0
    ]

    grow [
        <category: 'private'>
        <seldom>
        array := array grownBy: (tally max: 8)
    ]

    raise: anObject from: start [
        <category: 'private'>
        <often>
        | gap |
        gap := start.
        [gap = 1 or: [self sorts: (array at: gap // 2) before: anObject]] whileFalse: [
            array at: gap put: (array at: gap // 2).
            gap := gap // 2].
        array at: gap put: anObject
    ]

    sinkGapFrom: start [
        "Promote the lesser child at each level, and answer the index of the leaf that this frees."
        <category: 'private'>
        <often>
        | gap child |
        gap := start.
        [(child := 2 * gap) <= tally] whileTrue: [
            (child = tally or: [self sorts: (array at: child) before: (array at: child + 1)]) ifFalse: [child := child + 1].
            array at: gap put: (array at: child).
            gap := child].
        ^gap
    ]
]
