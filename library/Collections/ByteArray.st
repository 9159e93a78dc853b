ArrayedCollection subclass: ByteArray uses: TExternalMemory [
    <shape: #byte>
    <comment: 'I hold a fixed number of integers from 0 to 255.'>
    <category: 'Collections-Sequenceable'>

    ByteArray class >> readHexFrom: aString [
        <category: 'instance creation'>
        aString size odd ifTrue: [^self error: 'Hexadecimal bytes need an even number of digits'].
        ^(self new: aString size // 2) fillByIndex: [:index |
            16 * (self hexValueOf: (aString at: 2 * index - 1)) + (self hexValueOf: (aString at: 2 * index))]
    ]

    ByteArray class >> fromHexString: aString [
        <category: 'instance creation'>
        ^self readHexFrom: aString
    ]

    ByteArray class >> hexValueOf: aCharacter [
        <category: 'private'>
        aCharacter hexDigitValue < 0 ifTrue: [^self error: aCharacter printString , ' is not a hexadecimal digit'].
        ^aCharacter hexDigitValue
    ]

    byteAt: index [
        <category: 'accessing'>
        ^self at: index
    ]

    byteAt: index put: value [
        <category: 'accessing'>
        ^self at: index put: value
    ]

    byteSize [
        <category: 'accessing'>
        ^self size
    ]

    unsignedAt: start size: count bigEndian: isBigEndian [
        <category: 'accessing'>
        | number |
        number := 0.
        1 to: count do: [:place |
            number := number * 256 + (self at: start + (isBigEndian ifTrue: [place - 1] ifFalse: [count - place]))].
        ^number
    ]

    integerAt: start put: value size: count bigEndian: isBigEndian [
        "Store the low bytes of value, in two's complement."
        <category: 'accessing'>
        0 to: count - 1 do: [:offset |
            self
                at: (isBigEndian ifTrue: [start + count - 1 - offset] ifFalse: [start + offset])
                put: ((value bitShift: -8 * offset) bitAnd: 255)].
        ^value
    ]

    signedAt: start size: count bigEndian: isBigEndian [
        <category: 'accessing'>
        | signBit |
        signBit := 1 bitShift: 8 * count - 1.
        ^((self unsignedAt: start size: count bigEndian: isBigEndian) bitXor: signBit) - signBit
    ]

    unsignedShortAt: start bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self unsignedAt: start size: 2 bigEndian: isBigEndian
    ]

    unsignedShortAt: start put: value bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self integerAt: start put: value size: 2 bigEndian: isBigEndian
    ]

    unsignedLongAt: start bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self unsignedAt: start size: 4 bigEndian: isBigEndian
    ]

    unsignedLongAt: start put: value bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self integerAt: start put: value size: 4 bigEndian: isBigEndian
    ]

    shortAt: start bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self signedAt: start size: 2 bigEndian: isBigEndian
    ]

    shortAt: start put: value bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self integerAt: start put: value size: 2 bigEndian: isBigEndian
    ]

    longAt: start bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self signedAt: start size: 4 bigEndian: isBigEndian
    ]

    longAt: start put: value bigEndian: isBigEndian [
        <category: 'accessing'>
        ^self integerAt: start put: value size: 4 bigEndian: isBigEndian
    ]

    booleanAt: index [
        <category: 'accessing'>
        ^(self at: index) ~= 0
    ]

    floatAt: index bigEndian: isBigEndian [
        <category: 'accessing'>
        ^Float fromIEEE32Bit: (self unsignedAt: index size: 4 bigEndian: isBigEndian)
    ]

    floatAt: index put: aNumber bigEndian: isBigEndian [
        <category: 'accessing'>
        self integerAt: index put: aNumber asFloat asIEEE32BitWord size: 4 bigEndian: isBigEndian.
        ^aNumber
    ]

    doubleAt: index bigEndian: isBigEndian [
        <category: 'accessing'>
        ^Float fromIEEE64Bit: (self unsignedAt: index size: 8 bigEndian: isBigEndian)
    ]

    doubleAt: index put: aNumber bigEndian: isBigEndian [
        <category: 'accessing'>
        self integerAt: index put: aNumber asFloat asIEEE64BitWord size: 8 bigEndian: isBigEndian.
        ^aNumber
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        "A String gives its code points."
        <category: 'replacing'>
        replacement isString ifFalse: [^super replaceFrom: start to: stop with: replacement startingAt: replacementStart].
        start to: stop do: [:index | self at: index put: (replacement at: replacementStart + index - start) codePoint]
    ]

    bitXor: other [
        <category: 'replacing'>
        ^self with: other collect: [:a :b | a bitXor: b]
    ]

    asByteArray [
        <category: 'converting'>
        ^self
    ]

    asInteger [
        "Answer the number whose base 256 digits I hold, most significant first."
        <category: 'converting'>
        ^self inject: 0 into: [:number :byte | (number bitShift: 8) + byte]
    ]

    hex [
        <category: 'converting'>
        ^String new: 2 * self size streamContents: [:stream |
            self do: [:byte |
                stream nextPut: ('0123456789abcdef' at: byte // 16 + 1).
                stream nextPut: ('0123456789abcdef' at: byte \\ 16 + 1)]]
    ]

    asByteArrayOfSize: size [
        "Answer the same big-endian number in so many bytes."
        <category: 'converting'>
        ^self asInteger asByteArrayOfSize: size
    ]

    isByteArray [
        <category: 'testing'>
        ^true
    ]

    isLiteral [
        <category: 'testing'>
        ^self class == ByteArray
    ]

    printOn: aStream [
        <category: 'printing'>
        self isLiteral ifTrue: [self storeOn: aStream] ifFalse: [super printOn: aStream]
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: '#['.
        self printOn: aStream delimiter: ' '.
        aStream nextPut: $]
    ]
]
