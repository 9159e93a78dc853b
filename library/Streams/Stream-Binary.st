Stream extend [
    binary [
        "A stream has the kind of element that it was made with, so this and ascii change nothing."
        <category: 'binary'>
    ]

    ascii [
        <category: 'binary'>
    ]

    nextIntegerOfSize: count signed: isSigned bigEndian: isBigEndian [
        <category: 'binary'>
        | bytes |
        bytes := (self next: count) asByteArray.
        bytes size = count ifFalse: [^self error: 'the stream ends within an integer'].
        ^isSigned
            ifTrue: [bytes signedAt: 1 size: count bigEndian: isBigEndian]
            ifFalse: [bytes unsignedAt: 1 size: count bigEndian: isBigEndian]
    ]

    nextIntegerOfSize: count signed: isSigned bigEndian: isBigEndian put: anInteger [
        <category: 'binary'>
        | bits least bytes |
        bits := 8 * count.
        least := isSigned ifTrue: [-1 << (bits - 1)] ifFalse: [0].
        (anInteger between: least and: least + (1 << bits) - 1)
            ifFalse: [^DomainError signal: anInteger printString , ' does not fit in ' , bits printString , ' bits'].
        bytes := ByteArray new: count.
        bytes integerAt: 1 put: anInteger size: count bigEndian: isBigEndian.
        self nextPutAll: bytes.
        ^anInteger
    ]

    nextNumber: count [
        <category: 'binary'>
        ^self nextIntegerOfSize: count signed: false bigEndian: true
    ]

    nextNumber: count put: anInteger [
        <category: 'binary'>
        ^self nextIntegerOfSize: count signed: false bigEndian: true put: anInteger
    ]

    nextLittleEndianNumber: count [
        <category: 'binary'>
        ^self nextIntegerOfSize: count signed: false bigEndian: false
    ]

    nextLittleEndianNumber: count put: anInteger [
        <category: 'binary'>
        ^self nextIntegerOfSize: count signed: false bigEndian: false put: anInteger
    ]

    uint8 [
        <category: 'binary'>
        ^self nextNumber: 1
    ]

    uint8: anInteger [
        <category: 'binary'>
        ^self nextNumber: 1 put: anInteger
    ]

    uint16 [
        <category: 'binary'>
        ^self nextNumber: 2
    ]

    uint16: anInteger [
        <category: 'binary'>
        ^self nextNumber: 2 put: anInteger
    ]

    uint32 [
        <category: 'binary'>
        ^self nextNumber: 4
    ]

    uint32: anInteger [
        <category: 'binary'>
        ^self nextNumber: 4 put: anInteger
    ]

    int8 [
        <category: 'binary'>
        ^self nextIntegerOfSize: 1 signed: true bigEndian: true
    ]

    int8: anInteger [
        <category: 'binary'>
        ^self nextIntegerOfSize: 1 signed: true bigEndian: true put: anInteger
    ]

    int16 [
        <category: 'binary'>
        ^self nextIntegerOfSize: 2 signed: true bigEndian: true
    ]

    int16: anInteger [
        <category: 'binary'>
        ^self nextIntegerOfSize: 2 signed: true bigEndian: true put: anInteger
    ]

    int32 [
        <category: 'binary'>
        ^self nextIntegerOfSize: 4 signed: true bigEndian: true
    ]

    int32: anInteger [
        <category: 'binary'>
        ^self nextIntegerOfSize: 4 signed: true bigEndian: true put: anInteger
    ]

    nextWord [
        <category: 'binary'>
        ^self uint16
    ]

    nextWordPut: anInteger [
        <category: 'binary'>
        ^self uint16: anInteger
    ]

    nextInt32 [
        <category: 'binary'>
        ^self int32
    ]

    nextInt32Put: anInteger [
        <category: 'binary'>
        ^self int32: anInteger
    ]

    uint24 [
        <category: 'binary'>
        ^self nextNumber: 3
    ]

    uint24: anInteger [
        <category: 'binary'>
        ^self nextNumber: 3 put: anInteger
    ]

    boolean [
        <category: 'other values'>
        ^self uint8 ~= 0
    ]

    boolean: aBoolean [
        <category: 'other values'>
        self uint8: aBoolean asBit
    ]

    string [
        "Answer Latin-1 text that follows its size, in two bytes."
        <category: 'other values'>
        ^(self next: self uint16) asString
    ]

    string: aString [
        <category: 'other values'>
        | bytes |
        bytes := ByteArray withAll: (aString collect: [:each | each codePoint] as: Array).
        self uint16: bytes size; nextPutAll: bytes
    ]
]
