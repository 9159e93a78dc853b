FileReadStream subclass: TextFileReadStream [
    <comment: 'I read a file as UTF-8 text, without its byte order mark if it has one.'>
    <category: 'Files-Streams'>
    StandardInput := nil.

    TextFileReadStream class >> standardInput [
        <category: 'instance creation'>
        ^StandardInput ifNil: [
            Runtime critical: [
                StandardInput ifNil: [StandardInput := self on: (DiskFileHandle descriptor: 0 path: (AbsolutePath withAll: #('dev' 'stdin')))]]]
    ]

    next [
        <category: 'reading'>
        | byte |
        byte := super next ifNil: [^nil].
        ^byte < 128 ifTrue: [Character value: byte] ifFalse: [self characterStartingWith: byte]
    ]

    peek [
        <category: 'reading'>
        | byte start character |
        byte := self peekByte ifNil: [^nil].
        byte < 128 ifTrue: [^Character value: byte].
        start := self position.
        character := self next.
        self position: start.
        ^character
    ]

    next: count [
        <category: 'reading'>
        | remaining |
        remaining := count.
        ^String streamContents: [:stream |
            [remaining > 0 and: [self atEnd not]] whileTrue: [
                stream nextPut: self next.
                remaining := remaining - 1]]
    ]

    nextLine [
        "Answers the text before the next LF, CR or CRLF, or nil at the end."
        <category: 'reading'>
        | line |
        self atEnd ifTrue: [^nil].
        line := self decode: (self bytesBefore: [:each | each = 10 or: [each = 13]]).
        (super next = 13 and: [self peekByte = 10]) ifTrue: [super next].
        ^line
    ]

    linesDo: aBlock [
        <category: 'reading'>
        [self atEnd] whileFalse: [aBlock value: self nextLine]
    ]

    upTo: aCharacter [
        <category: 'reading'>
        (aCharacter isCharacter and: [aCharacter codePoint < 128]) ifTrue: [^self decode: (super upTo: aCharacter codePoint)].
        ^self upToAnyOf: {aCharacter}
    ]

    upToAnyOf: characters [
        <category: 'reading'>
        ^String streamContents: [:stream |
            | next |
            [(next := self next) isNil or: [characters includes: next]] whileFalse: [stream nextPut: next]]
    ]

    upToEnd [
        <category: 'reading'>
        ^self decode: super upToEnd
    ]

    isBinary [
        <category: 'testing'>
        ^false
    ]

    skip: count [
        <category: 'positioning'>
        count timesRepeat: [self next].
        count negated timesRepeat: [[super skip: -1. self peekByte between: 16r80 and: 16rBF] whileTrue]
    ]

    position: offset [
        <category: 'positioning'>
        super position: offset.
        offset = 0 ifTrue: [self skipByteOrderMark]
    ]

    collectionSpecies [
        <category: 'private'>
        ^String
    ]

    fill [
        <category: 'private'>
        | isFirst |
        isFirst := self position = 0.
        super fill ifFalse: [^false].
        isFirst ifTrue: [self skipByteOrderMark].
        ^self atEnd not
    ]

    characterStartingWith: leadingByte [
        <category: 'private'>
        | bytes |
        bytes := ByteArray new: (leadingByte < 16rE0 ifTrue: [2] ifFalse: [leadingByte < 16rF0 ifTrue: [3] ifFalse: [4]]).
        bytes at: 1 put: leadingByte.
        2 to: bytes size do: [:each | bytes at: each put: (super next ifNil: [0])].
        ^(self decode: bytes) first
    ]

    decode: bytes [
        <category: 'private'>
        ^bytes utf8DecodedOrNil ifNil: [
            FileException signalOn: handle path because: 'the text before byte ' , self position printString , ' is not UTF-8']
    ]

    skipByteOrderMark [
        <category: 'private'>
        (limit >= 3 and: [(buffer first: 3) = #[16rEF 16rBB 16rBF]]) ifTrue: [index := 3]
    ]
]
