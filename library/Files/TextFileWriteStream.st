FileWriteStream subclass: TextFileWriteStream [
    <comment: 'I write text to a file as UTF-8.'>
    <category: 'Files-Streams'>

    nextPut: aCharacter [
        <category: 'writing'>
        aCharacter codePoint < 128
            ifTrue: [self nextByte: aCharacter codePoint]
            ifFalse: [super nextPutAll: (String with: aCharacter) utf8Encoded].
        ^aCharacter
    ]

    newLine [
        <category: 'writing'>
        self lf
    ]

    isBinary [
        <category: 'testing'>
        ^false
    ]
]
