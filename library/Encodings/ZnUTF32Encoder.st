ZnEndianSensitiveUTFEncoder subclass: ZnUTF32Encoder [
    <comment: 'I am UTF-32: four bytes for each code point.'>
    <category: 'Encodings'>

    ZnUTF32Encoder class >> knownEncodingIdentifiers [
        <category: 'names'>
        ^#('utf32' 'utf32be' 'utf32le' 'ucs4')
    ]

    encodedByteCountForCodePoint: code [
        <category: 'code points'>
        ^4
    ]

    nextPutCodePoint: code toStream: bytes [
        <category: 'code points'>
        self nextPutUnit: (self checkScalar: code) to: bytes
    ]

    nextCodePointFromStream: bytes [
        <category: 'code points'>
        ^self checkScalar: (self nextUnitFrom: bytes)
    ]

    unitSize [
        <category: 'private'>
        ^4
    ]
]
