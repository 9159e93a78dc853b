Stream subclass: PositionableStream uses: TBacktracking [
    | collection position readLimit |
    <comment: 'I stream over a sequenceable collection. position counts the elements behind me, and readLimit
        is the index of the last one that can be read.'>
    <category: 'Streams'>

    PositionableStream class >> new [
        <category: 'instance creation'>
        ^self error: 'A stream over a collection is made by on:'
    ]

    PositionableStream class >> on: aCollection [
        <category: 'instance creation'>
        ^self basicNew on: aCollection
    ]

    PositionableStream class >> on: aCollection from: start to: stop [
        <category: 'instance creation'>
        ^self on: (aCollection copyFrom: start to: stop)
    ]

    on: aCollection [
        <category: 'initialization'>
        collection := aCollection.
        position := 0.
        readLimit := aCollection size.
        self reset
    ]

    contents [
        <category: 'accessing'>
        ^collection copyFrom: 1 to: self size
    ]

    originalContents [
        <category: 'accessing'>
        ^collection
    ]

    size [
        <category: 'accessing'>
        ^readLimit
    ]

    contentsOfEntireFile [
        <category: 'accessing'>
        ^self contents
    ]

    atEnd [
        <category: 'testing'>
        <often>
        ^position >= readLimit
    ]

    isEmpty [
        <category: 'testing'>
        ^self size = 0
    ]

    notEmpty [
        <category: 'testing'>
        ^self isEmpty not
    ]

    isBinary [
        <category: 'testing'>
        ^collection class == ByteArray
    ]

    position [
        <category: 'positioning'>
        ^position
    ]

    position: anInteger [
        <category: 'positioning'>
        (anInteger between: 0 and: self size) ifFalse: [^self positionError].
        position := anInteger
    ]

    reset [
        <category: 'positioning'>
        position := 0
    ]

    resetContents [
        <category: 'positioning'>
        position := readLimit := 0
    ]

    setToEnd [
        <category: 'positioning'>
        self position: self size
    ]

    skip: count [
        <category: 'positioning'>
        self position: ((self position + count max: 0) min: self size)
    ]

    back [
        "Step back over one element, and answer it."
        <category: 'positioning'>
        self position: self position - 1.
        ^self peek
    ]

    positionOfSubCollection: sequence [
        "Answer the index at which sequence next starts, or 0, without moving."
        <category: 'positioning'>
        | start index |
        start := self position.
        index := (self match: sequence) ifTrue: [self position - sequence size + 1] ifFalse: [0].
        self position: start.
        ^index
    ]

    setFrom: start to: stop [
        "Read just those elements of my collection from now on."
        <category: 'positioning'>
        position := start - 1.
        readLimit := stop
    ]

    positionOfSubCollection: sequence ifAbsent: absentBlock [
        <category: 'positioning'>
        | index |
        index := self positionOfSubCollection: sequence.
        ^index = 0 ifTrue: [absentBlock value] ifFalse: [index]
    ]

    next [
        <category: 'reading'>
        <often>
        ^position < readLimit ifTrue: [collection at: (position := position + 1)]
    ]

    peek [
        <category: 'reading'>
        | element |
        self atEnd ifTrue: [^nil].
        element := self next.
        self skip: -1.
        ^element
    ]

    peekBack [
        <category: 'reading'>
        self back.
        ^self next
    ]

    upToAll: sequence [
        <category: 'reading'>
        ^self collectionSpecies streamContents: [:stream |
            [self atEnd or: [self nextMatchAll: sequence]] whileFalse: [stream nextPut: self next]]
    ]

    upToPosition: anInteger [
        <category: 'reading'>
        ^self next: anInteger - self position
    ]

    collectionSpecies [
        <category: 'private'>
        ^collection species
    ]

    positionError [
        <category: 'private'>
        ^self error: 'Attempt to set the position of a PositionableStream out of bounds'
    ]
]
