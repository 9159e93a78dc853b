ZnUTFEncoder subclass: ZnUTF8Encoder [
    <comment: 'I am UTF-8. I refuse overlong forms and surrogates.'>
    <category: 'Encodings'>

    ZnUTF8Encoder class >> knownEncodingIdentifiers [
        <category: 'names'>
        ^#('utf8')
    ]

    ZnUTF8Encoder class >> sizeOfSequenceFrom: leadingByte [
        <category: 'code points'>
        leadingByte < 16rC0 ifTrue: [^1].
        leadingByte < 16rE0 ifTrue: [^2].
        ^leadingByte < 16rF0 ifTrue: [3] ifFalse: [4]
    ]

    encodedByteCountForCodePoint: code [
        <category: 'code points'>
        code < 16r80 ifTrue: [^1].
        code < 16r800 ifTrue: [^2].
        ^code < 16r10000 ifTrue: [3] ifFalse: [4]
    ]

    nextPutCodePoint: code toStream: bytes [
        <category: 'code points'>
        | size |
        size := self encodedByteCountForCodePoint: (self checkScalar: code).
        bytes nextPut: (#[0 16rC0 16rE0 16rF0] at: size) + (code bitShift: 1 - size * 6).
        size - 2 to: 0 by: -1 do: [:rest | bytes nextPut: 16r80 + ((code bitShift: rest * -6) bitAnd: 16r3F)]
    ]

    nextCodePointFromStream: bytes [
        <category: 'code points'>
        | lead size code |
        lead := self nextByteFrom: bytes.
        lead < 16r80 ifTrue: [^lead].
        (lead between: 16rC0 and: 16rF7) ifFalse: [^ZnInvalidUTF8 signal: 'Illegal leading byte for utf-8 encoding'].
        size := ZnUTF8Encoder sizeOfSequenceFrom: lead.
        code := lead bitAnd: (16r7F bitShift: size negated).
        size - 1 timesRepeat: [code := code * 64 + (self nextContinuationFrom: bytes)].
        ((self isScalar: code) and: [(self encodedByteCountForCodePoint: code) = size])
            ifFalse: [^ZnInvalidUTF8 signal: 'Overlong or out-of-range utf-8 encoding'].
        ^code
    ]

    encodeString: aString [
        <category: 'strings'>
        ^aString basicUtf8Encoded ifNil: [super encodeString: aString]
    ]

    decodePiece: aByteArray [
        <category: 'strings'>
        ^aByteArray asByteArray basicUtf8Decoded ifNil: [super decodePiece: aByteArray]
    ]

    nextContinuationFrom: bytes [
        <category: 'private'>
        | payload |
        payload := (self nextByteFrom: bytes) bitXor: 16r80.
        ^payload < 64 ifTrue: [payload] ifFalse: [ZnInvalidUTF8 signal: 'Illegal continuation byte for utf-8 encoding']
    ]
]
