Stream subclass: PositionableStream [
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

    atStart [
        <category: 'testing'>
        ^position = 0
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

    skipTo: anObject [
        "Move past the next anObject, or to the end. Answer whether there was one."
        <category: 'positioning'>
        self do: [:each | each = anObject ifTrue: [^true]].
        ^false
    ]

    skipSeparators [
        <category: 'positioning'>
        [self atEnd not and: [self peek isSeparator]] whileTrue: [self next]
    ]

    match: sequence [
        "Move past the next occurrence of sequence, or to the end. Answer whether there was one."
        <category: 'positioning'>
        [self nextMatchAll: sequence] whileFalse: [
            self atEnd ifTrue: [^false].
            self next].
        ^true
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

    setToStart [
        <category: 'positioning'>
        self reset
    ]

    setFrom: start to: stop [
        "Read just those elements of my collection from now on."
        <category: 'positioning'>
        position := start - 1.
        readLimit := stop
    ]

    pushBack: sequence [
        "Step back over sequence, which was just read."
        <category: 'positioning'>
        self skip: sequence size negated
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

    peek: count [
        <category: 'reading'>
        | elements |
        elements := self next: count.
        self skip: elements size negated.
        ^elements
    ]

    peekBack [
        <category: 'reading'>
        self back.
        ^self next
    ]

    peekFor: anObject [
        "Move past the next element if it is anObject. Answer whether it was."
        <category: 'reading'>
        <often>
        (self atEnd not and: [self peek = anObject]) ifFalse: [^false].
        self next.
        ^true
    ]

    nextMatchAll: sequence [
        "Move past sequence if it comes next. Answer whether it did."
        <category: 'reading'>
        | start |
        start := self position.
        (sequence allSatisfy: [:each | self peekFor: each]) ifTrue: [^true].
        self position: start.
        ^false
    ]

    next: count into: buffer [
        <category: 'reading'>
        ^self next: count into: buffer startingAt: 1
    ]

    next: count into: buffer startingAt: start [
        "Answer buffer, or a copy cut short if the stream ended first."
        <category: 'reading'>
        | read |
        read := self readInto: buffer startingAt: start count: count.
        ^read = count ifTrue: [buffer] ifFalse: [buffer first: start + read - 1]
    ]

    nextInto: buffer [
        <category: 'reading'>
        ^self next: buffer size into: buffer
    ]

    readInto: buffer startingAt: start count: count [
        "Answer how many elements were read."
        <category: 'reading'>
        0 to: count - 1 do: [:offset |
            self atEnd ifTrue: [^offset].
            buffer at: start + offset put: self next].
        ^count
    ]

    upTo: anObject [
        "Answer the elements before the next anObject, and move past it."
        <category: 'reading'>
        ^self upToElementSatisfying: [:each | each = anObject]
    ]

    upToAnyOf: aCollection [
        <category: 'reading'>
        ^self upToElementSatisfying: [:each | aCollection includes: each]
    ]

    upToAnyOf: aCollection do: aBlock [
        <category: 'reading'>
        ^self upToElementSatisfying: [:each | (aCollection includes: each) and: [aBlock value: each. true]]
    ]

    upToAll: sequence [
        <category: 'reading'>
        ^self collectionSpecies streamContents: [:stream |
            [self atEnd or: [self nextMatchAll: sequence]] whileFalse: [stream nextPut: self next]]
    ]

    nextLine [
        "Answer the text before the next CR, LF or CRLF, or nil at the end."
        <category: 'reading'>
        self atEnd ifTrue: [^nil].
        ^self upToElementSatisfying: [:each |
            each = Character cr
                ifTrue: [self peekFor: Character lf. true]
                ifFalse: [each = Character lf]]
    ]

    upToAny: aCollection [
        "Stop before the first element that is in aCollection."
        <category: 'reading'>
        ^self collectionSpecies streamContents: [:stream |
            [self atEnd or: [aCollection includes: self peek]] whileFalse: [stream nextPut: self next]]
    ]

    skipSeparatorsAndPeekNext [
        <category: 'reading'>
        ^self skipSeparators; peek
    ]

    nextInto: buffer startingAt: start [
        <category: 'reading'>
        ^self next: buffer size - start + 1 into: buffer startingAt: start
    ]

    nextDelimited: quote [
        "Answer what lies between two quotes, in which a doubled one stands for itself. Answer nil if no quote is next."
        <category: 'reading'>
        (self peekFor: quote) ifFalse: [^nil].
        ^self collectionSpecies streamContents: [:stream |
            [stream nextPutAll: (self upTo: quote). self peekFor: quote] whileTrue: [stream nextPut: quote]]
    ]

    upToPosition: anInteger [
        <category: 'reading'>
        ^self next: anInteger - self position
    ]

    upToElementSatisfying: aBlock [
        <category: 'private'>
        ^self collectionSpecies streamContents: [:stream | | element |
            [self atEnd or: [aBlock value: (element := self next)]] whileFalse: [stream nextPut: element]]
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
