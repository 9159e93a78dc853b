Object subclass: LRUCache [
    | links uses maximumWeight factory mutex |
    <comment: 'I remember the values of up to maximumWeight keys, and forget the one that was used longest ago. uses lists
        the Associations in order of use, and links finds the place of each key there.'>
    <category: 'Collections-Caches'>

    initialize [
        <category: 'initialization'>
        links := Dictionary new.
        uses := DoubleLinkedList new.
        maximumWeight := 16
    ]

    maximumWeight: count [
        <category: 'initialization'>
        maximumWeight := count
    ]

    factory: aBlock [
        "aBlock makes the value of a key for at:."
        <category: 'initialization'>
        factory := aBlock
    ]

    beThreadSafe [
        <category: 'initialization'>
        mutex := Mutex new
    ]

    size [
        <category: 'accessing'>
        ^links size
    ]

    at: key [
        <category: 'accessing'>
        ^self at: key ifAbsentPut: (factory ifNil: [[KeyNotFound signalFor: key]])
    ]

    at: key ifAbsentPut: aBlock [
        <category: 'accessing'>
        ^self critical: [
            self at: key put: (links at: key ifPresent: [:link | link value value] ifAbsent: [aBlock cull: key])]
    ]

    at: key put: value [
        <category: 'accessing'>
        self critical: [
            self removeKey: key ifAbsent: [].
            links at: key put: (uses addLast: (DoubleLink value: key -> value)).
            [links size > maximumWeight] whileTrue: [self removeKey: uses first key]].
        ^value
    ]

    isEmpty [
        <category: 'testing'>
        ^links isEmpty
    ]

    includesKey: key [
        <category: 'testing'>
        ^self critical: [links includesKey: key]
    ]

    removeKey: key [
        <category: 'removing'>
        ^self removeKey: key ifAbsent: [KeyNotFound signalFor: key]
    ]

    removeKey: key ifAbsent: absentBlock [
        <category: 'removing'>
        ^self critical: [| link |
            link := links removeKey: key ifAbsent: [^absentBlock value].
            uses removeLink: link.
            link value value]
    ]

    removeAll [
        <category: 'removing'>
        self critical: [links removeAll. uses removeAll]
    ]

    keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        self critical: [uses do: [:each | aBlock value: each key value: each value]]
    ]

    critical: aBlock [
        <category: 'private'>
        ^mutex ifNil: [aBlock value] ifNotNil: [mutex critical: aBlock]
    ]
]
