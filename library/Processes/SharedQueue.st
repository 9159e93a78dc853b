Object subclass: SharedQueue [
    | monitor items |
    <comment: 'I pass objects between processes, first in, first out. A reader waits until there is one.'>
    <category: 'Processes-Synchronisation'>

    SharedQueue class >> new: expectedSize [
        <category: 'instance creation'>
        ^self new
    ]

    initialize [
        <category: 'initialization'>
        monitor := Monitor new.
        items := OrderedCollection new
    ]

    nextPut: anObject [
        <category: 'accessing'>
        self change: [items addLast: anObject. monitor signal].
        ^anObject
    ]

    nextPutAll: aCollection [
        <category: 'accessing'>
        aCollection do: [:each | self nextPut: each].
        ^aCollection
    ]

    next [
        <category: 'accessing'>
        ^self whenNotEmpty: [items removeFirst]
    ]

    nextOrNil [
        <category: 'accessing'>
        ^self change: [items isEmpty ifFalse: [items removeFirst]]
    ]

    nextOrNilSuchThat: aBlock [
        <category: 'accessing'>
        ^self change: [
            | index |
            index := items findFirst: aBlock.
            index = 0 ifFalse: [items removeAt: index]]
    ]

    peek [
        "Answers the next object without taking it, or nil."
        <category: 'accessing'>
        ^monitor critical: [items isEmpty ifFalse: [items first]]
    ]

    size [
        <category: 'accessing'>
        ^monitor critical: [items size]
    ]

    findFirst: aBlock [
        "Takes the first object that satisfies aBlock, or answers nil."
        <category: 'accessing'>
        ^self nextOrNilSuchThat: aBlock
    ]

    isEmpty [
        <category: 'testing'>
        ^self size = 0
    ]

    notEmpty [
        <category: 'testing'>
        ^self size > 0
    ]

    isNotEmpty [
        <category: 'testing'>
        ^self notEmpty
    ]

    atEnd [
        <category: 'testing'>
        ^self isEmpty
    ]

    removeAll [
        <category: 'removing'>
        self change: [items removeAll]
    ]

    flush [
        <category: 'removing'>
        self removeAll
    ]

    removeAllSuchThat: aBlock [
        <category: 'removing'>
        self change: [items := items reject: aBlock]
    ]

    postCopy [
        <category: 'copying'>
        items := monitor critical: [items copy].
        monitor := Monitor new
    ]

    change: aBlock [
        <category: 'private'>
        ^monitor critical: [aBlock valueUninterruptably]
    ]

    whenNotEmpty: aBlock [
        "A reader that is terminated just after it was woken must not leave the others asleep."
        <category: 'private'>
        ^monitor critical: [
            [monitor waitWhile: [items isEmpty]. aBlock valueUninterruptably]
                ensure: [items ifNotEmpty: [monitor signal]]]
    ]
]
