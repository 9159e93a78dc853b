ZnEndianSensitiveUTFEncoder subclass: ZnUTF16Encoder [
    <comment: 'I am UTF-16, in which a code point beyond 16rFFFF is a pair of surrogates.'>
    <category: 'Encodings'>

    ZnUTF16Encoder class >> knownEncodingIdentifiers [
        <category: 'names'>
        ^#('utf16' 'utf16be' 'utf16le')
    ]

    encodedByteCountForCodePoint: code [
        <category: 'code points'>
        ^code <= 16rFFFF ifTrue: [2] ifFalse: [4]
    ]

    nextPutCodePoint: code toStream: bytes [
        <category: 'code points'>
        (self checkScalar: code) <= 16rFFFF ifTrue: [^self nextPutUnit: code to: bytes].
        self nextPutUnit: 16rD800 + (code - 16r10000 // 1024) to: bytes.
        self nextPutUnit: 16rDC00 + (code \\ 1024) to: bytes
    ]

    nextCodePointFromStream: bytes [
        <category: 'code points'>
        | high low |
        high := self nextUnitFrom: bytes.
        (high between: 16rD800 and: 16rDBFF) ifFalse: [^self checkScalar: high].
        low := self nextUnitFrom: bytes.
        (low between: 16rDC00 and: 16rDFFF) ifFalse: [^self errorOutsideRange: high].
        ^16r10000 + (high - 16rD800 * 1024) + (low - 16rDC00)
    ]

    unitSize [
        <category: 'private'>
        ^2
    ]
]
