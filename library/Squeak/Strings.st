"The text and stream protocol of Squeak and Cuis."

Character extend [
    Character class >> newLineCharacter [
        <category: 'constants'>
        ^self lf
    ]

    asAppendable [
        <category: 'private'>
        ^self asString
    ]
]

String extend [
    String class >> newLineString [
        <category: 'constants'>
        ^self lf
    ]

    String class >> lfString [
        <category: 'constants'>
        ^self lf
    ]

    String class >> crString [
        <category: 'constants'>
        ^self cr
    ]

    String class >> crlfString [
        <category: 'constants'>
        ^self crlf
    ]

    String class >> fromUtf8Bytes: aByteArray [
        <category: 'converting'>
        ^aByteArray utf8Decoded
    ]

    asUtf8Bytes [
        <category: 'converting'>
        ^self utf8Encoded
    ]

    asUnicodeString [
        <category: 'converting'>
        ^self asString
    ]

    withArticle [
        <category: 'converting'>
        ^self article , ' ' , self
    ]

    withoutSeparators [
        <category: 'converting'>
        ^self reject: [:each | each isSeparator]
    ]

    withNewLines [
        "Answer a copy with a line feed for each backslash."
        <category: 'converting'>
        ^self copyReplaceAll: '\' with: String lf
    ]

    withCuisLineEndings [
        <category: 'converting'>
        ^self withUnixLineEndings
    ]

    <=> aString [
        <category: 'comparing'>
        ^self threeWayCompareTo: aString
    ]

    firstNonSeparator [
        <category: 'searching'>
        ^self findFirst: [:each | each isSeparator not]
    ]

    lastNonSeparator [
        <category: 'searching'>
        ^self findLast: [:each | each isSeparator not]
    ]

    findTokens [
        <category: 'searching'>
        ^self findTokens: Character separators
    ]

    findTokens: delimiters do: aBlock [
        <category: 'searching'>
        (self findTokens: delimiters) do: aBlock
    ]
]

Stream extend [
    newLine [
        <category: 'writing'>
        self lf
    ]

    newLineTab [
        <category: 'writing'>
        self newLineTab: 1
    ]

    newLineTab: count [
        <category: 'writing'>
        self newLine; tab: count
    ]

    print: aNumber maxDecimalPlaces: places [
        <category: 'writing'>
        aNumber printOn: self maxDecimalPlaces: places
    ]

    take: count [
        "Answer my next elements: so many, or all if I have fewer."
        <category: 'reading'>
        | elements |
        elements := WriteStream on: (self collectionSpecies new: 0).
        [elements size < count and: [self atEnd not]] whileTrue: [elements nextPut: self next].
        ^elements contents
    ]

    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Stream or: [super is: aSymbol]
    ]

    nextUint16BigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 2 signed: false bigEndian: isBigEndian
    ]

    nextUint16Put: anInteger bigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 2 signed: false bigEndian: isBigEndian put: anInteger
    ]

    nextUint32BigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 4 signed: false bigEndian: isBigEndian
    ]

    nextUint32Put: anInteger bigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 4 signed: false bigEndian: isBigEndian put: anInteger
    ]

    nextInt16BigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 2 signed: true bigEndian: isBigEndian
    ]

    nextInt16Put: anInteger bigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 2 signed: true bigEndian: isBigEndian put: anInteger
    ]

    nextInt32BigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 4 signed: true bigEndian: isBigEndian
    ]

    nextInt32Put: anInteger bigEndian: isBigEndian [
        <category: 'binary'>
        ^self nextIntegerOfSize: 4 signed: true bigEndian: isBigEndian put: anInteger
    ]
]

ConsoleStream extend [
    showln: anObject [
        "The line break comes first."
        <category: 'writing'>
        self crShow: anObject
    ]
]

PositionableStream extend [
    upTo: anObject delimiterIsTerminator: isTerminator [
        "A terminator is part of the answer. If none comes, answer nil without moving."
        <category: 'reading'>
        | start end |
        isTerminator ifFalse: [^self upTo: anObject].
        start := self position.
        end := (self skipTo: anObject) ifTrue: [self position].
        self position: start.
        ^end ifNotNil: [self next: end - start]
    ]
]

Object extend [
    asAppendable [
        "Answer what the , of a String adds for me."
        <category: 'private'>
        ^self ifNil: [self error: 'cannot append nil to a String']
    ]
]

Number extend [
    asAppendable [
        <category: 'private'>
        ^self asString
    ]
]
