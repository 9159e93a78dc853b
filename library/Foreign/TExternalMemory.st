Trait named: TExternalMemory [
    <comment: 'I read and write C values in memory. An index counts bytes from 1, and an offset from 0. As in Pharo, a
        "long" here has 32 bits; a "platform long" is what C calls long.'>
    <category: 'Foreign-Memory'>

    integerAt: index size: size signed: isSigned [
        <category: 'integers'>
        ^self loadIntegerAt: (self addressAt: index size: (self checkedSize: size)) size: size signed: isSigned
    ]

    integerAt: index put: anInteger size: size signed: isSigned [
        <category: 'integers'>
        (anInteger isInteger and: [anInteger fitsInBytes: (self checkedSize: size) signed: isSigned])
            ifFalse: [^FFIError signal: anInteger printString , ' does not fit in ' , size printString , ' bytes'].
        self storeIntegerAt: (self addressAt: index size: size) size: size value: anInteger.
        ^anInteger
    ]

    signedByteAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 1 signed: true
    ]

    signedByteAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 1 signed: true
    ]

    unsignedByteAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 1 signed: false
    ]

    unsignedByteAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 1 signed: false
    ]

    signedShortAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 2 signed: true
    ]

    signedShortAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 2 signed: true
    ]

    unsignedShortAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 2 signed: false
    ]

    unsignedShortAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 2 signed: false
    ]

    signedLongAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 4 signed: true
    ]

    signedLongAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 4 signed: true
    ]

    unsignedLongAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 4 signed: false
    ]

    unsignedLongAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 4 signed: false
    ]

    signedLongLongAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 8 signed: true
    ]

    signedLongLongAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 8 signed: true
    ]

    unsignedLongLongAt: index [
        <category: 'integers'>
        ^self integerAt: index size: 8 signed: false
    ]

    unsignedLongLongAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: 8 signed: false
    ]

    platformLongAt: index [
        <category: 'integers'>
        ^self integerAt: index size: Runtime wordSizeOfC signed: true
    ]

    platformLongAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: Runtime wordSizeOfC signed: true
    ]

    platformSizeTAt: index [
        <category: 'integers'>
        ^self integerAt: index size: Runtime wordSizeOfC signed: false
    ]

    platformSizeTAt: index put: anInteger [
        <category: 'integers'>
        ^self integerAt: index put: anInteger size: Runtime wordSizeOfC signed: false
    ]

    floatAt: index [
        <category: 'other values'>
        ^self loadFloatAt: (self addressAt: index size: 4) size: 4
    ]

    floatAt: index put: aNumber [
        <category: 'other values'>
        self storeFloatAt: (self addressAt: index size: 4) size: 4 value: aNumber asCDouble.
        ^aNumber
    ]

    doubleAt: index [
        <category: 'other values'>
        ^self loadFloatAt: (self addressAt: index size: 8) size: 8
    ]

    doubleAt: index put: aNumber [
        <category: 'other values'>
        self storeFloatAt: (self addressAt: index size: 8) size: 8 value: aNumber asCDouble.
        ^aNumber
    ]

    booleanAt: index put: aBoolean [
        <category: 'other values'>
        self unsignedByteAt: index put: (aBoolean ifTrue: [1] ifFalse: [0]).
        ^aBoolean
    ]

    pointerAt: index [
        <category: 'other values'>
        ^ExternalAddress fromAddress: (self platformSizeTAt: index)
    ]

    pointerAt: index put: anAddress [
        <category: 'other values'>
        self platformSizeTAt: index put: anAddress getHandle asInteger.
        ^anAddress
    ]

    int8AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 1 signed: true
    ]

    int8AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 1 signed: true
    ]

    uint8AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 1 signed: false
    ]

    uint8AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 1 signed: false
    ]

    int16AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 2 signed: true
    ]

    int16AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 2 signed: true
    ]

    uint16AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 2 signed: false
    ]

    uint16AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 2 signed: false
    ]

    int32AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 4 signed: true
    ]

    int32AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 4 signed: true
    ]

    uint32AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 4 signed: false
    ]

    uint32AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 4 signed: false
    ]

    int64AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 8 signed: true
    ]

    int64AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 8 signed: true
    ]

    uint64AtOffset: offset [
        <category: 'by offset'>
        ^self integerAt: offset + 1 size: 8 signed: false
    ]

    uint64AtOffset: offset put: anInteger [
        <category: 'by offset'>
        ^self integerAt: offset + 1 put: anInteger size: 8 signed: false
    ]

    float32AtOffset: offset [
        <category: 'by offset'>
        ^self floatAt: offset + 1
    ]

    float32AtOffset: offset put: aNumber [
        <category: 'by offset'>
        ^self floatAt: offset + 1 put: aNumber
    ]

    float64AtOffset: offset [
        <category: 'by offset'>
        ^self doubleAt: offset + 1
    ]

    float64AtOffset: offset put: aNumber [
        <category: 'by offset'>
        ^self doubleAt: offset + 1 put: aNumber
    ]

    pointerAtOffset: offset [
        <category: 'by offset'>
        ^self pointerAt: offset + 1
    ]

    pointerAtOffset: offset put: anAddress [
        <category: 'by offset'>
        ^self pointerAt: offset + 1 put: anAddress
    ]

    addressAt: index size: size [
        "Answers an Integer, having checked what can be checked."
        <category: 'private'>
        ^self requirement
    ]

    checkedSize: size [
        <category: 'private'>
        (size == 1 or: [size == 2 or: [size == 4 or: [size == 8]]]) ifTrue: [^size].
        ^FFIError signal: 'a C integer has 1, 2, 4 or 8 bytes'
    ]

    loadIntegerAt: address size: size signed: isSigned [
        <category: 'private'>
        <runtime: 'c_integer_at' answers: #(Integer)>
        ^self primitiveFailed
    ]

    storeIntegerAt: address size: size value: anInteger [
        <category: 'private'>
        <runtime: 'c_integer_at_put' answers: #(self)>
        ^self primitiveFailed
    ]

    loadFloatAt: address size: size [
        <category: 'private'>
        <runtime: 'c_float_at' answers: #(Float)>
        ^self primitiveFailed
    ]

    storeFloatAt: address size: size value: aFloat [
        <category: 'private'>
        <runtime: 'c_float_at_put' answers: #(self)>
        ^self primitiveFailed
    ]
]
