Object subclass: RemoteOutput [
    | stream reserved |
    <comment: 'I gather the bytes of a message, and refuse to let it outgrow the limit. A count is written seven bits to
        a byte, the lowest first, with the top bit set in all but the last.'>
    <category: 'Remote-Private'>

    initialize [
        <category: 'initialization'>
        stream := WriteStream on: (ByteArray new: 64).
        reserved := 0
    ]

    contents [
        <category: 'accessing'>
        ^stream contents
    ]

    reserveCount [
        "Leaves room for a count that the message's header will have."
        <category: 'writing'>
        reserved := reserved + 9
    ]

    tag: aCharacter [
        <category: 'writing'>
        self checkRoomFor: 10.
        stream nextPut: aCharacter codePoint
    ]

    count: anInteger [
        <category: 'writing'>
        | rest |
        rest := anInteger.
        [rest > 127] whileTrue: [
            stream nextPut: (rest bitAnd: 127) + 128.
            rest := rest >> 7].
        stream nextPut: rest
    ]

    bytes: aByteArray [
        <category: 'writing'>
        self checkRoomFor: aByteArray size + 20; count: aByteArray size.
        stream nextPutAll: aByteArray
    ]

    text: aString [
        <category: 'writing'>
        self checkRoomFor: aString size; bytes: aString utf8Encoded
    ]

    checkRoomFor: count [
        "The rest of the header takes less than 40 bytes."
        <category: 'private'>
        stream position + reserved + count + 40 > RemoteWire sizeLimit
            ifTrue: [RemoteError signal: 'a message may have at most ' , RemoteWire sizeLimit printString , ' bytes']
    ]
]
