SequenceableCollection subclass: LinkedList [
    | firstLink lastLink |
    <comment: 'I am a chain of Links. I take either Links or plain objects, and my elements are the values of
        the links. Indexing walks the chain.'>
    <category: 'Collections-Sequenceable'>

    LinkedList class >> new: capacity [
        <category: 'instance creation'>
        ^self new
    ]

    LinkedList class >> ofSize: size [
        <category: 'instance creation'>
        ^self withAll: (Array new: size)
    ]

    LinkedList class >> new: capacity streamContents: aBlock [
        <category: 'instance creation'>
        ^self withAll: (Array new: capacity streamContents: aBlock)
    ]

    firstLink [
        <category: 'accessing'>
        ^firstLink ifNil: [self errorEmptyCollection]
    ]

    lastLink [
        <category: 'accessing'>
        ^lastLink ifNil: [self errorEmptyCollection]
    ]

    first [
        <category: 'accessing'>
        ^self firstLink value
    ]

    last [
        <category: 'accessing'>
        ^self lastLink value
    ]

    at: index [
        <category: 'accessing'>
        ^(self linkAt: index) value
    ]

    at: index put: anObject [
        <category: 'accessing'>
        | link |
        link := self linkAt: index.
        (link class == ValueLink and: [(anObject isKindOf: Link) not])
            ifTrue: [link value: anObject]
            ifFalse: [self add: anObject afterLink: link; removeLink: link].
        ^anObject
    ]

    linkAt: index [
        <category: 'accessing'>
        | position |
        position := 0.
        self linksDo: [:link | (position := position + 1) = index ifTrue: [^link]].
        ^self errorSubscriptBounds: index
    ]

    linkOf: anObject [
        <category: 'accessing'>
        ^self linkOf: anObject ifAbsent: [self errorNotFound: anObject]
    ]

    linkOf: anObject ifAbsent: absentBlock [
        <category: 'accessing'>
        self linksDo: [:link | (link == anObject or: [link value = anObject]) ifTrue: [^link]].
        ^absentBlock value
    ]

    isEmpty [
        <category: 'testing'>
        ^firstLink isNil
    ]

    hasEqualElements: other [
        <category: 'testing'>
        ^other isSequenceable and: [self asArray hasEqualElements: other asIndexable]
    ]

    includes: anObject [
        "anObject may be one of my links, or the value of one."
        <category: 'testing'>
        self linkOf: anObject ifAbsent: [^false].
        ^true
    ]

    add: anObject [
        <category: 'adding'>
        ^self addLast: anObject
    ]

    addFirst: anObject [
        <category: 'adding'>
        | link |
        link := anObject asLink.
        link nextLink: firstLink.
        firstLink := link.
        lastLink ifNil: [lastLink := link].
        ^anObject
    ]

    addLast: anObject [
        <category: 'adding'>
        ^lastLink ifNil: [self addFirst: anObject] ifNotNil: [self add: anObject afterLink: lastLink]
    ]

    addAllLast: aCollection [
        <category: 'adding'>
        ^self addAll: aCollection
    ]

    add: anObject after: oldObject [
        <category: 'adding'>
        ^self add: anObject afterLink: (self linkOf: oldObject)
    ]

    add: anObject before: oldObject [
        <category: 'adding'>
        ^self add: anObject beforeLink: (self linkOf: oldObject)
    ]

    add: anObject afterLink: oldLink [
        <category: 'adding'>
        | link |
        link := anObject asLink.
        link nextLink: oldLink nextLink.
        oldLink nextLink: link.
        oldLink == lastLink ifTrue: [lastLink := link].
        ^anObject
    ]

    add: anObject beforeLink: oldLink [
        <category: 'adding'>
        oldLink == firstLink ifTrue: [^self addFirst: anObject].
        ^self add: anObject afterLink: (self linkBefore: oldLink ifAbsent: [^self errorNotFound: oldLink])
    ]

    removeFirst [
        <category: 'removing'>
        ^(self removeLink: self firstLink) value
    ]

    removeLast [
        <category: 'removing'>
        ^(self removeLink: self lastLink) value
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        self removeLink: (self linkOf: anObject ifAbsent: [^absentBlock value]).
        ^anObject
    ]

    removeLink: link [
        <category: 'removing'>
        ^self removeLink: link ifAbsent: [self errorNotFound: link]
    ]

    removeLink: link ifAbsent: absentBlock [
        <category: 'removing'>
        | previous |
        link == firstLink
            ifTrue: [firstLink := link nextLink]
            ifFalse: [
                previous := self linkBefore: link ifAbsent: [^absentBlock value].
                previous nextLink: link nextLink].
        link == lastLink ifTrue: [lastLink := previous].
        link nextLink: nil.
        ^link
    ]

    removeAll [
        <category: 'removing'>
        firstLink := lastLink := nil
    ]

    removeAllSuchThat: aBlock [
        <category: 'removing'>
        | kept |
        kept := OrderedCollection new.
        self linksDo: [:link | (aBlock value: link value) ifFalse: [kept add: link]].
        self removeAll; addAll: kept
    ]

    linksDo: aBlock [
        "aBlock may remove the link that it is given."
        <category: 'enumerating'>
        | link next |
        link := firstLink.
        [link isNil] whileFalse: [
            next := link nextLink.
            aBlock value: link.
            link := link nextLink ifNil: [next]]
    ]

    do: aBlock [
        <category: 'enumerating'>
        self linksDo: [:link | aBlock value: link value]
    ]

    reverseDo: aBlock [
        <category: 'enumerating'>
        self asArray reverseDo: aBlock
    ]

    withIndexDo: aBlock [
        <category: 'enumerating'>
        | index |
        index := 0.
        self do: [:each | aBlock value: each value: (index := index + 1)]
    ]

    findFirst: aBlock startingAt: start [
        <category: 'enumerating'>
        self withIndexDo: [:each :index | (index >= start and: [aBlock value: each]) ifTrue: [^index]].
        ^0
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self species withAll: (self asArray collect: aBlock)
    ]

    select: aBlock [
        <category: 'enumerating'>
        ^self species withAll: (self asArray select: aBlock)
    ]

    sort: sortBlock [
        <category: 'sorting'>
        | links |
        links := OrderedCollection new.
        self linksDo: [:link | links add: link].
        self removeAll; addAll: (links sort: [:a :b | sortBlock value: a value value: b value])
    ]

    , aCollection [
        <category: 'copying'>
        ^self copy addAll: aCollection; yourself
    ]

    copyFrom: start to: stop [
        <category: 'copying'>
        ^self species withAll: (self asArray copyFrom: start to: stop)
    ]

    copyWith: anObject [
        <category: 'copying'>
        ^self copy add: anObject; yourself
    ]

    reversed [
        <category: 'copying'>
        ^self asArray reversed
    ]

    postCopy [
        <category: 'copying'>
        | link |
        link := firstLink.
        self removeAll.
        [link isNil] whileFalse: [
            self addLast: link copy.
            link := link nextLink]
    ]

    asIndexable [
        <category: 'private'>
        ^self asArray
    ]

    changeableCopy [
        <category: 'private'>
        ^self copy
    ]

    linkBefore: aLink ifAbsent: absentBlock [
        <category: 'private'>
        self linksDo: [:link | link nextLink == aLink ifTrue: [^link]].
        ^absentBlock value
    ]
]
