ZnCharacterEncoder subclass: ZnNullEncoder [
    <comment: 'I take each byte for the code point with the same number.'>
    <category: 'Encodings'>

    ZnNullEncoder class >> knownEncodingIdentifiers [
        <category: 'names'>
        ^#('null')
    ]

    encodedByteCountForCodePoint: code [
        <category: 'code points'>
        ^1
    ]

    nextPutCodePoint: code toStream: bytes [
        <category: 'code points'>
        code < 256 ifTrue: [bytes nextPut: code] ifFalse: [self errorOutsideRange: code]
    ]

    nextCodePointFromStream: bytes [
        <category: 'code points'>
        ^self nextByteFrom: bytes
    ]
]
