ZnCharacterEncoder subclass: ZnByteEncoder [
    | identifier upperHalf isStrict |
    <comment: 'I am an encoding with one byte for each character, whose lower half is ASCII. upperHalf is a String
        of what the bytes from 128 on stand for, with U+FFFD where they stand for nothing. When lenient, I take such
        a byte for the code point with the same number.'>
    <category: 'Encodings'>

    ZnByteEncoder class >> knownEncodingIdentifiers [
        <category: 'names'>
        ^self tables flatCollect: [:table | table first] as: Array
    ]

    initialize [
        <category: 'initialization'>
        isStrict := true.
        self identifier: 'latin1'
    ]

    identifier: aString [
        <category: 'initialization'>
        | table codes |
        identifier := aString.
        table := self class tables detect: [:each | each first includes: aString].
        codes := (' ' join: (table allButFirst: 2)) substrings
            collect: [:each | each = '----' ifTrue: [self unassigned codePoint] ifFalse: [Integer readHexFrom: each]].
        upperHalf := ((128 to: table second - 1) asArray , codes collect: [:code | code asCharacter] as: String)
            padRightTo: 128 with: self unassigned
    ]

    beLenient [
        <category: 'initialization'>
        isStrict := false
    ]

    identifier [
        <category: 'accessing'>
        ^identifier
    ]

    isStrict [
        <category: 'accessing'>
        ^isStrict
    ]

    encodedByteCountForCodePoint: code [
        <category: 'code points'>
        ^1
    ]

    nextPutCodePoint: code toStream: bytes [
        <category: 'code points'>
        | index |
        code < 128 ifTrue: [^bytes nextPut: code].
        index := upperHalf indexOf: code asCharacter.
        (index > 0 and: [code asCharacter ~~ self unassigned]) ifTrue: [^bytes nextPut: index + 127].
        (isStrict or: [code > 255]) ifTrue: [self errorOutsideRange: code] ifFalse: [bytes nextPut: code]
    ]

    nextCodePointFromStream: bytes [
        <category: 'code points'>
        | byte character |
        byte := self nextByteFrom: bytes.
        byte < 128 ifTrue: [^byte].
        character := upperHalf at: byte - 127.
        character == self unassigned ifFalse: [^character codePoint].
        isStrict ifFalse: [^byte].
        ^ZnCharacterEncodingError signal: 'Byte ' , byte printString , ' means nothing in ' , identifier
    ]

    unassigned [
        <category: 'private'>
        ^Character value: 16rFFFD
    ]
]
