PositionableStream subclass: WriteStream [
    | writeLimit |
    <comment: 'I write into a sequenceable collection, and move to a larger one when it is full. writeLimit is
        its size. readLimit remembers how far I had written when I last moved back.'>
    <category: 'Streams'>

    WriteStream class >> with: aCollection [
        "Answer a stream that appends to the elements of aCollection."
        <category: 'instance creation'>
        ^self basicNew with: aCollection
    ]

    WriteStream class >> on: aCollection from: start to: stop [
        "Answer a stream that writes over aCollection from start."
        <category: 'instance creation'>
        ^(self with: aCollection) position: start - 1
    ]

    WriteStream class >> with: aCollection from: start to: stop [
        <category: 'instance creation'>
        ^self with: (aCollection copyFrom: start to: stop)
    ]

    on: aCollection [
        <category: 'initialization'>
        collection := aCollection.
        position := readLimit := 0.
        writeLimit := aCollection size
    ]

    with: aCollection [
        <category: 'initialization'>
        collection := aCollection.
        position := readLimit := writeLimit := aCollection size
    ]

    contents [
        <category: 'accessing'>
        <often>
        ^collection copyFrom: 1 to: position
    ]

    size [
        <category: 'accessing'>
        ^readLimit max: position
    ]

    last [
        <category: 'accessing'>
        ^collection at: position
    ]

    peekLast [
        <category: 'accessing'>
        ^position > 0 ifTrue: [self last]
    ]

    position: anInteger [
        <category: 'positioning'>
        readLimit := self size.
        super position: anInteger
    ]

    resetToStart [
        <category: 'positioning'>
        self resetContents
    ]

    reset [
        <category: 'positioning'>
        self position: 0
    ]

    next [
        <category: 'reading'>
        ^self shouldNotImplement
    ]

    peekBack [
        <category: 'reading'>
        ^self last
    ]

    nextPut: anObject [
        <category: 'writing'>
        <often>
        position >= writeLimit ifTrue: [self growTo: position + 1].
        collection at: position + 1 put: anObject.
        position := position + 1.
        ^anObject
    ]

    nextPutAll: aCollection [
        <category: 'writing'>
        <often>
        ^self next: aCollection size putAll: aCollection asIndexable startingAt: 1
    ]

    next: count putAll: sequence startingAt: start [
        <category: 'writing'>
        | end |
        end := position + (count max: 0).
        end > writeLimit ifTrue: [self growTo: end].
        collection replaceFrom: position + 1 to: end with: sequence startingAt: start.
        position := end.
        ^sequence
    ]

    ensureASpace [
        <category: 'writing'>
        self peekLast = Character space ifFalse: [self space]
    ]

    ensureEndsWith: anObject [
        "An empty stream stays empty."
        <category: 'writing'>
        (position = 0 or: [self last = anObject]) ifFalse: [self nextPut: anObject]
    ]

    ensureNoSpace [
        <category: 'writing'>
        [self peekLast = Character space] whileTrue: [self skip: -1]
    ]

    ensureCr [
        <category: 'writing'>
        self ensureEndsWith: Character cr
    ]

    padTo: multiple put: anObject [
        <category: 'writing'>
        self next: position negated \\ multiple put: anObject
    ]

    growTo: size [
        <category: 'private'>
        <seldom>
        collection := collection grownBy: ((size max: 2 * writeLimit) max: 16) - collection size.
        writeLimit := collection size
    ]
]
