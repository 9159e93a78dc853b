Object subclass: ZnBase64Encoder [
    | alphabet padding lineLength lineEnd |
    <comment: 'I turn bytes into base64 text and back, as in RFC 4648. Decoding skips white space, and needs no
        padding.'>
    <category: 'Encodings'>

    initialize [
        <category: 'initialization'>
        self alphabet: 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/'.
        padding := $=.
        lineEnd := String crlf
    ]

    alphabet: aString [
        <category: 'initialization'>
        alphabet := aString
    ]

    padding: aCharacterOrNil [
        <category: 'initialization'>
        padding := aCharacterOrNil
    ]

    noPadding [
        <category: 'initialization'>
        self padding: nil
    ]

    beForURLEncoding [
        <category: 'initialization'>
        self alphabet: (alphabet first: 62) , '-_'; noPadding
    ]

    breakLines [
        <category: 'initialization'>
        self breakLinesAt: 76
    ]

    breakLinesAt: length [
        <category: 'initialization'>
        lineLength := length
    ]

    lineEndConvention: aSymbol [
        <category: 'initialization'>
        lineEnd := {String cr. String lf. String crlf} at: (#(#cr #lf #crlf) indexOf: aSymbol)
    ]

    alphabet [
        <category: 'accessing'>
        ^alphabet
    ]

    encode: bytes [
        <category: 'converting'>
        ^self wrap: (String new: bytes size + 2 // 3 * 4 streamContents: [:text |
            1 to: bytes size by: 3 do: [:start | self encode: bytes at: start on: text]])
    ]

    decode: aString [
        <category: 'converting'>
        | bits bitCount |
        bits := bitCount := 0.
        ^ByteArray streamContents: [:bytes |
            (aString trimRight: [:each | each == $= or: [each == padding or: [each isSeparator]]]) do: [:each |
                each isSeparator ifFalse: [
                    bits := (bits bitAnd: 255) * 64 + (self valueOf: each).
                    bitCount := bitCount + 6.
                    bitCount >= 8 ifTrue: [
                        bitCount := bitCount - 8.
                        bytes nextPut: ((bits bitShift: bitCount negated) bitAnd: 255)]]].
            bitCount = 6 ifTrue: [ZnIncomplete signal: 'The base64 text ends within a byte']]
    ]

    encode: bytes at: start on: text [
        <category: 'private'>
        | bits |
        bits := 0.
        start to: start + 2 do: [:index | bits := bits * 256 + (bytes at: index ifAbsent: [0])].
        0 to: 3 do: [:digit |
            start + digit - 1 <= bytes size
                ifTrue: [text nextPut: (alphabet at: ((bits bitShift: digit - 3 * 6) bitAnd: 63) + 1)]
                ifFalse: [padding ifNotNil: [text nextPut: padding]]]
    ]

    wrap: text [
        <category: 'private'>
        lineLength ifNil: [^text].
        ^lineEnd join: ((1 to: text size by: lineLength)
            collect: [:start | text copyFrom: start to: (start + lineLength - 1 min: text size)])
    ]

    valueOf: digit [
        <category: 'private'>
        ^(alphabet indexOf: digit ifAbsent: [ZnCharacterEncodingError signal: 'Not a base64 digit: ' , digit printString]) - 1
    ]
]
