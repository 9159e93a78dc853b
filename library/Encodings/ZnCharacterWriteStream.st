ZnEncodedStream subclass: ZnCharacterWriteStream [
    <comment: 'I encode the characters that are written to me.'>
    <category: 'Encodings'>

    nextPut: aCharacter [
        <category: 'writing'>
        self encoder nextPut: aCharacter toStream: stream.
        ^aCharacter
    ]

    flush [
        <category: 'writing'>
        stream flush
    ]
]
