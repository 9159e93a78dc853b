Stream subclass: ZnNewLineWriterStream [
    | stream lineEnding followsReturn |
    <comment: 'I write each CR, LF or CRLF as one chosen line ending.'>
    <category: 'Encodings'>

    ZnNewLineWriterStream class >> on: aStream [
        <category: 'instance creation'>
        ^self basicNew on: aStream
    ]

    on: aStream [
        <category: 'initialization'>
        stream := aStream.
        followsReturn := false.
        self forPlatformLineEnding
    ]

    forCr [
        <category: 'initialization'>
        lineEnding := String cr
    ]

    forLf [
        <category: 'initialization'>
        lineEnding := String lf
    ]

    forCrLf [
        <category: 'initialization'>
        lineEnding := String crlf
    ]

    forPlatformLineEnding [
        <category: 'initialization'>
        self forLf
    ]

    newLine [
        <category: 'writing'>
        stream nextPutAll: lineEnding
    ]

    nextPut: aCharacter [
        <category: 'writing'>
        aCharacter = Character lf
            ifTrue: [followsReturn ifFalse: [self newLine]]
            ifFalse: [aCharacter = Character cr ifTrue: [self newLine] ifFalse: [stream nextPut: aCharacter]].
        followsReturn := aCharacter = Character cr.
        ^aCharacter
    ]

    flush [
        <category: 'writing'>
        stream flush
    ]

    close [
        <category: 'writing'>
        stream close
    ]
]
