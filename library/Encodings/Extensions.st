String extend [
    utf8Encoded [
        <category: 'encoding'>
        ^ZnUTF8Encoder new encodeString: self
    ]

    encodeWith: encoderOrName [
        <category: 'encoding'>
        ^encoderOrName asZnCharacterEncoder encodeString: self
    ]

    asZnCharacterEncoder [
        <category: 'encoding'>
        ^ZnCharacterEncoder newForEncoding: self
    ]

    base64Encoded [
        <category: 'encoding'>
        ^self utf8Encoded base64Encoded
    ]

    base64Decoded [
        "Answer a ByteArray."
        <category: 'encoding'>
        ^ZnBase64Encoder new decode: self
    ]

    urlEncoded [
        <category: 'encoding'>
        ^ZnPercentEncoder new encode: self
    ]

    urlDecoded [
        <category: 'encoding'>
        ^ZnPercentEncoder new decode: self
    ]

    asHex [
        <category: 'encoding'>
        ^self asByteArray hex asUppercase
    ]

    basicUtf8Encoded [
        "Answer nil if I hold a surrogate."
        <category: 'private'>
        <runtime: 'string_encode_utf8' answers: #(ByteArray)>
        ^nil
    ]
]

ByteArray extend [
    utf8Decoded [
        <category: 'encoding'>
        ^ZnUTF8Encoder new decodeBytes: self
    ]

    decodeWith: encoderOrName [
        <category: 'encoding'>
        ^encoderOrName asZnCharacterEncoder decodeBytes: self
    ]

    base64Encoded [
        <category: 'encoding'>
        ^ZnBase64Encoder new encode: self
    ]

    basicUtf8Decoded [
        "Answer nil unless I am well-formed."
        <category: 'private'>
        <runtime: 'string_decode_utf8' answers: #(String)>
        ^nil
    ]
]
