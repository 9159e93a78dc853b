Collection subclass: DoubleLinkedList [
    | head tail |
    <comment: 'I am a chain of DoubleLinks. Adding answers the link, and removing an end or a link takes
        constant time.'>
    <category: 'Collections-Sequenceable'>

    DoubleLinkedList class >> new: capacity [
        <category: 'instance creation'>
        ^self new
    ]

    firstLink [
        <category: 'accessing'>
        ^head ifNil: [self errorEmptyCollection]
    ]

    lastLink [
        <category: 'accessing'>
        ^tail ifNil: [self errorEmptyCollection]
    ]

    first [
        <category: 'accessing'>
        ^self firstLink value
    ]

    last [
        <category: 'accessing'>
        ^self lastLink value
    ]

    isEmpty [
        <category: 'testing'>
        ^head isNil
    ]

    add: anObject [
        <category: 'adding'>
        ^self addLast: anObject
    ]

    addFirst: anObject [
        <category: 'adding'>
        ^self insert: anObject asDoubleLink between: nil and: head
    ]

    addLast: anObject [
        <category: 'adding'>
        ^self insert: anObject asDoubleLink between: tail and: nil
    ]

    add: anObject afterLink: link [
        <category: 'adding'>
        ^self insert: anObject asDoubleLink between: link and: link nextLink
    ]

    add: anObject beforeLink: link [
        <category: 'adding'>
        ^self insert: anObject asDoubleLink between: link previousLink and: link
    ]

    removeFirst [
        <category: 'removing'>
        ^(self removeLink: self firstLink) value
    ]

    removeLast [
        <category: 'removing'>
        ^(self removeLink: self lastLink) value
    ]

    removeLink: link [
        <category: 'removing'>
        self connect: link previousLink to: link nextLink.
        ^link previousLink: nil; nextLink: nil; yourself
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        self linksDo: [:link | link value = anObject ifTrue: [^(self removeLink: link) value]].
        ^absentBlock value
    ]

    removeAll [
        <category: 'removing'>
        head := tail := nil
    ]

    do: aBlock [
        <category: 'enumerating'>
        self linksDo: [:link | aBlock value: link value]
    ]

    reverseDo: aBlock [
        <category: 'enumerating'>
        self reverseLinksDo: [:link | aBlock value: link value]
    ]

    linksDo: aBlock [
        <category: 'enumerating'>
        self from: head following: [:link | link nextLink] do: aBlock
    ]

    reverseLinksDo: aBlock [
        <category: 'enumerating'>
        self from: tail following: [:link | link previousLink] do: aBlock
    ]

    postCopy [
        <category: 'copying'>
        | elements |
        elements := self asArray.
        self removeAll; addAll: elements
    ]

    insert: link between: previous and: next [
        <category: 'private'>
        self connect: previous to: link; connect: link to: next.
        ^link
    ]

    connect: previous to: next [
        <category: 'private'>
        previous ifNil: [head := next] ifNotNil: [previous nextLink: next].
        next ifNil: [tail := previous] ifNotNil: [next previousLink: previous]
    ]

    from: firstLink following: nextBlock do: aBlock [
        "aBlock may remove the link that it is given."
        <category: 'private'>
        | link next |
        next := firstLink.
        [(link := next) isNil] whileFalse: [
            next := nextBlock value: link.
            aBlock value: link]
    ]
]
