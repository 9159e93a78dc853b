Object subclass: Stream [
    <comment: 'I give or take a sequence of objects, one at a time. A subclass defines next and atEnd, or
        nextPut:, or all three.'>
    <category: 'Streams'>

    next [
        <category: 'reading'>
        ^self subclassResponsibility
    ]

    atEnd [
        <category: 'reading'>
        ^self subclassResponsibility
    ]

    contents [
        <category: 'reading'>
        ^self subclassResponsibility
    ]

    next: count [
        <category: 'reading'>
        ^self collectionSpecies streamContents: [:stream |
            count timesRepeat: [self atEnd ifFalse: [stream nextPut: self next]]]
    ]

    nextMatchFor: anObject [
        <category: 'reading'>
        ^self next = anObject
    ]

    upToEnd [
        <category: 'reading'>
        ^self collectionSpecies streamContents: [:stream | self do: [:each | stream nextPut: each]]
    ]

    do: aBlock [
        <category: 'reading'>
        [self atEnd] whileFalse: [aBlock value: self next]
    ]

    readStream [
        <category: 'reading'>
        ^self
    ]

    upToAll: sequence [
        "Answer the elements before sequence, and move past it. This never steps back."
        <category: 'reading'>
        | elements |
        elements := OrderedCollection new.
        [elements size >= sequence size and: [(elements last: sequence size) hasEqualElements: sequence]] whileFalse: [
            self atEnd ifTrue: [^self collectionSpecies withAll: elements].
            elements add: self next].
        ^self collectionSpecies withAll: (elements allButLast: sequence size)
    ]

    nextPut: anObject [
        <category: 'writing'>
        ^self subclassResponsibility
    ]

    nextPutAll: aCollection [
        <category: 'writing'>
        aCollection do: [:each | self nextPut: each].
        ^aCollection
    ]

    next: count put: anObject [
        <category: 'writing'>
        count timesRepeat: [self nextPut: anObject].
        ^anObject
    ]

    next: count putAll: sequence [
        <category: 'writing'>
        ^self next: count putAll: sequence startingAt: 1
    ]

    next: count putAll: sequence startingAt: start [
        <category: 'writing'>
        sequence from: start to: start + count - 1 do: [:each | self nextPut: each].
        ^sequence
    ]

    << anObject [
        <category: 'writing'>
        anObject putOn: self
    ]

    print: anObject [
        <category: 'writing'>
        anObject printOn: self
    ]

    store: anObject [
        <category: 'writing'>
        anObject storeOn: self
    ]

    cr [
        <category: 'writing characters'>
        self nextPut: (Character value: 13)
    ]

    lf [
        <category: 'writing characters'>
        self nextPut: (Character value: 10)
    ]

    nl [
        <category: 'writing characters'>
        self lf
    ]

    crlf [
        <category: 'writing characters'>
        self nextPut: (Character value: 13); lf
    ]

    crtab [
        <category: 'writing characters'>
        self cr; tab
    ]

    crtab: count [
        <category: 'writing characters'>
        self cr; tab: count
    ]

    space [
        <category: 'writing characters'>
        self nextPut: (Character value: 32)
    ]

    space: count [
        <category: 'writing characters'>
        count timesRepeat: [self space]
    ]

    tab [
        <category: 'writing characters'>
        self nextPut: (Character value: 9)
    ]

    tab: count [
        <category: 'writing characters'>
        count timesRepeat: [self tab]
    ]

    flush [
        "A stream in memory has nothing to pass on."
        <category: 'finishing'>
    ]

    close [
        "A stream in memory has nothing to release."
        <category: 'finishing'>
    ]

    isStream [
        <category: 'testing'>
        ^true
    ]

    isBinary [
        <category: 'testing'>
        ^false
    ]

    closed [
        <category: 'testing'>
        ^false
    ]

    collectionSpecies [
        <category: 'private'>
        ^Array
    ]
]
