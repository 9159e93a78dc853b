ZnCharacterEncoder subclass: ZnUTFEncoder [
    <comment: 'I can encode every Unicode scalar value: any code point but a surrogate. Decoding drops a byte order
        mark at the start of a ByteArray.'>
    <category: 'Encodings'>

    decodeBytes: aByteArray [
        <category: 'strings'>
        ^self withoutByteOrderMark: (super decodeBytes: aByteArray)
    ]

    encodeStringWithByteOrderMark: aString [
        <category: 'strings'>
        ^self encodeString: (aString copyWithFirst: self byteOrderMark)
    ]

    nextPutByteOrderMarkToStream: bytes [
        <category: 'strings'>
        self nextPut: self byteOrderMark toStream: bytes
    ]

    byteOrderMark [
        <category: 'private'>
        ^Character value: 16rFEFF
    ]

    withoutByteOrderMark: aString [
        <category: 'private'>
        ^(aString notEmpty and: [aString first == self byteOrderMark]) ifTrue: [aString allButFirst] ifFalse: [aString]
    ]

    isScalar: code [
        <category: 'private'>
        ^(code between: 0 and: 16rD7FF) or: [code between: 16rE000 and: 16r10FFFF]
    ]

    checkScalar: code [
        <category: 'private'>
        ^(self isScalar: code) ifTrue: [code] ifFalse: [self errorOutsideRange: code]
    ]
]
