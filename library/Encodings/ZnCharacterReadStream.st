ZnEncodedStream subclass: ZnCharacterReadStream uses: TBacktracking [
    | peeked hasStarted |
    <comment: 'I decode characters as they are read, and drop a byte order mark at the start.'>
    <category: 'Encodings'>

    atEnd [
        <category: 'reading'>
        ^self peek isNil
    ]

    peek [
        <category: 'reading'>
        ^peeked ifNil: [peeked := self decodeNext]
    ]

    next [
        <category: 'reading'>
        | character |
        character := self peek.
        peeked := nil.
        ^character
    ]

    skip: count [
        <category: 'reading'>
        count < 0 ifTrue: [self error: 'An encoded stream cannot skip back'] ifFalse: [self next: count]
    ]

    contents [
        <category: 'reading'>
        ^self upToEnd
    ]

    readInto: aString startingAt: start count: count [
        "Answer how many characters there were."
        <category: 'reading'>
        0 to: count - 1 do: [:done | aString at: start + done put: (self next ifNil: [^done])].
        ^count
    ]

    next: count into: aString [
        <category: 'reading'>
        ^aString first: (self readInto: aString startingAt: 1 count: count)
    ]

    position [
        <category: 'positioning'>
        ^stream position - (peeked ifNil: [0] ifNotNil: [self encoder encodedByteCountFor: peeked])
    ]

    position: anInteger [
        <category: 'positioning'>
        peeked := nil.
        hasStarted := anInteger > 0.
        stream position: anInteger
    ]

    reset [
        <category: 'positioning'>
        self position: 0
    ]

    initialize [
        <category: 'initialization'>
        hasStarted := false
    ]

    decodeNext [
        <category: 'private'>
        | character |
        stream atEnd ifTrue: [^nil].
        character := self encoder nextFromStream: stream.
        hasStarted ifTrue: [^character].
        hasStarted := true.
        ^character codePoint = 16rFEFF ifTrue: [self decodeNext] ifFalse: [character]
    ]
]
