Object subclass: ZnPercentEncoder [
    | characterEncoder safeSet decodePlusAsSpace |
    <comment: 'I write the bytes of each character that is not safe in a URL as %XX, as in RFC 3986, and read them
        back.'>
    <category: 'Encodings'>

    initialize [
        <category: 'initialization'>
        characterEncoder := ZnUTF8Encoder new.
        safeSet := 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.~'.
        decodePlusAsSpace := true
    ]

    characterEncoder [
        <category: 'accessing'>
        ^characterEncoder
    ]

    characterEncoder: anEncoder [
        <category: 'accessing'>
        characterEncoder := anEncoder
    ]

    safeSet [
        <category: 'accessing'>
        ^safeSet
    ]

    safeSet: aString [
        <category: 'accessing'>
        safeSet := aString
    ]

    decodePlusAsSpace: aBoolean [
        <category: 'accessing'>
        decodePlusAsSpace := aBoolean
    ]

    encode: aString [
        <category: 'converting'>
        ^String streamContents: [:text |
            (characterEncoder encodeString: aString) do: [:byte |
                (safeSet includes: byte asCharacter)
                    ifTrue: [text nextPut: byte asCharacter]
                    ifFalse: [text nextPut: $%; nextPut: (byte // 16) asCharacterDigit; nextPut: (byte \\ 16) asCharacterDigit]]]
    ]

    decode: aString [
        <category: 'converting'>
        | text |
        text := (decodePlusAsSpace ifTrue: [aString copyReplaceAll: '+' with: ' '] ifFalse: [aString]) readStream.
        ^characterEncoder decodePiece: (ByteArray streamContents: [:bytes |
            text do: [:each |
                each == $%
                    ifTrue: [bytes nextPut: (self nextDigitFrom: text) * 16 + (self nextDigitFrom: text)]
                    ifFalse: [characterEncoder nextPut: each toStream: bytes]]])
    ]

    nextDigitFrom: text [
        <category: 'private'>
        (text atEnd not and: [text peek digitValue between: 0 and: 15]) ifTrue: [^text next digitValue].
        ^ZnCharacterEncodingError signal: 'Expected a hexadecimal digit after position ' , text position printString
    ]
]
