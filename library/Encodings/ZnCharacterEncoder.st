Object subclass: ZnCharacterEncoder [
    <comment: 'I turn characters into bytes and back. A subclass reads and writes one code point.'>
    <category: 'Encodings'>

    ZnCharacterEncoder class >> newForEncoding: name [
        "Case and punctuation in the name do not matter."
        <category: 'instance creation'>
        | identifier |
        identifier := self canonicalEncodingIdentifier: name.
        ^({ZnUTF8Encoder. ZnUTF16Encoder. ZnUTF32Encoder. ZnByteEncoder. ZnNullEncoder}
            detect: [:each | each handlesEncoding: identifier]
            ifNone: [^ZnCharacterEncodingError signal: 'Unknown encoding: ' , name]) new identifier: identifier
    ]

    ZnCharacterEncoder class >> default [
        <category: 'instance creation'>
        ^self utf8
    ]

    ZnCharacterEncoder class >> utf8 [
        <category: 'instance creation'>
        ^ZnUTF8Encoder new
    ]

    ZnCharacterEncoder class >> utf16 [
        <category: 'instance creation'>
        ^ZnUTF16Encoder new
    ]

    ZnCharacterEncoder class >> utf32 [
        <category: 'instance creation'>
        ^ZnUTF32Encoder new
    ]

    ZnCharacterEncoder class >> latin1 [
        <category: 'instance creation'>
        ^ZnByteEncoder new identifier: 'latin1'
    ]

    ZnCharacterEncoder class >> iso88591 [
        <category: 'instance creation'>
        ^ZnByteEncoder new identifier: 'iso88591'
    ]

    ZnCharacterEncoder class >> ascii [
        <category: 'instance creation'>
        ^ZnByteEncoder new identifier: 'ascii'
    ]

    ZnCharacterEncoder class >> canonicalEncodingIdentifier: name [
        <category: 'names'>
        ^(name select: [:each | each isAlphaNumeric]) asLowercase
    ]

    ZnCharacterEncoder class >> handlesEncoding: name [
        <category: 'names'>
        ^self knownEncodingIdentifiers includes: (self canonicalEncodingIdentifier: name)
    ]

    ZnCharacterEncoder class >> knownEncodingIdentifiers [
        <category: 'names'>
        ^ZnUTF8Encoder knownEncodingIdentifiers , ZnUTF16Encoder knownEncodingIdentifiers
            , ZnUTF32Encoder knownEncodingIdentifiers , ZnByteEncoder knownEncodingIdentifiers
    ]

    identifier [
        <category: 'accessing'>
        ^self class knownEncodingIdentifiers first
    ]

    identifier: aString [
        "For a class that has several encodings to choose among."
        <category: 'accessing'>
    ]

    asZnCharacterEncoder [
        <category: 'accessing'>
        ^self
    ]

    isStrict [
        <category: 'accessing'>
        ^true
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [self identifier = other identifier]
    ]

    hash [
        <category: 'comparing'>
        ^self identifier hash
    ]

    nextCodePointFromStream: bytes [
        <category: 'code points'>
        ^self subclassResponsibility
    ]

    nextPutCodePoint: code toStream: bytes [
        <category: 'code points'>
        ^self subclassResponsibility
    ]

    encodedByteCountForCodePoint: code [
        <category: 'code points'>
        ^self subclassResponsibility
    ]

    nextFromStream: bytes [
        <category: 'characters'>
        ^Character value: (self nextCodePointFromStream: bytes)
    ]

    nextPut: aCharacter toStream: bytes [
        <category: 'characters'>
        self nextPutCodePoint: aCharacter asInteger toStream: bytes
    ]

    encodedByteCountFor: aCharacter [
        <category: 'characters'>
        ^self encodedByteCountForCodePoint: aCharacter asInteger
    ]

    encodeString: aString [
        <category: 'strings'>
        ^ByteArray streamContents: [:bytes | aString do: [:each | self nextPut: each toStream: bytes]]
    ]

    decodeBytes: aByteArray [
        "aByteArray is a whole text."
        <category: 'strings'>
        ^self decodePiece: aByteArray
    ]

    decodePiece: aByteArray [
        "aByteArray is cut from a text, so U+FEFF at its start is a character, and no byte order mark."
        <category: 'strings'>
        | bytes |
        bytes := aByteArray readStream.
        ^String streamContents: [:text | [bytes atEnd] whileFalse: [text nextPut: (self nextFromStream: bytes)]]
    ]

    encodeCodePoints: codes [
        <category: 'strings'>
        ^self encodeString: (codes collect: [:each | each asCharacter] as: String)
    ]

    decodeAsCodePoints: aByteArray [
        <category: 'strings'>
        ^(self decodeBytes: aByteArray) collect: [:each | each codePoint] as: Array
    ]

    encodedByteCountForString: aString [
        <category: 'strings'>
        ^aString inject: 0 into: [:sum :each | sum + (self encodedByteCountFor: each)]
    ]

    next: count putAll: aString startingAt: start toStream: bytes [
        <category: 'strings'>
        bytes nextPutAll: (self encodeString: (aString copyFrom: start to: start + count - 1))
    ]

    readInto: aString startingAt: start count: count fromStream: bytes [
        "Answer how many characters there were."
        <category: 'strings'>
        0 to: count - 1 do: [:done |
            bytes atEnd ifTrue: [^done].
            aString at: start + done put: (self nextFromStream: bytes)].
        ^count
    ]

    nextByteFrom: bytes [
        <category: 'private'>
        ^bytes next ifNil: [ZnIncomplete signal: 'The input ends within a character']
    ]

    errorOutsideRange: code [
        <category: 'private'>
        ^ZnCharacterEncodingError signal: 'Code point ' , code printString , ' is not in ' , self identifier
    ]
]
