Stream subclass: ConsoleStream [
    <comment: 'I write text, as UTF-8, or bytes to one of the program''s standard outputs. Any process may use me,
        and what one message writes stays together. Standard output and standard error come out in the order in
        which they were written.'>
    <category: 'System-Console'>

    nextPut: aCharacterOrByte [
        <category: 'writing'>
        self write: aCharacterOrByte.
        ^aCharacterOrByte
    ]

    nextPutAll: aCollection [
        <category: 'writing'>
        (aCollection isString or: [aCollection class == ByteArray])
            ifTrue: [self write: aCollection]
            ifFalse: [aCollection do: [:each | self write: each]].
        ^aCollection
    ]

    << anObject [
        <category: 'writing'>
        self write: anObject asString
    ]

    print: anObject [
        <category: 'writing'>
        self show: anObject printString
    ]

    display: anObject [
        <category: 'writing'>
        self show: anObject displayString
    ]

    show: anObject [
        "A carriage return with no line feed after it starts a new line, as it does in an image."
        <category: 'writing'>
        self check: (self descriptor: self descriptor show: anObject asString)
    ]

    showCr: anObject [
        <category: 'writing'>
        self check: (self descriptor: self descriptor writeLine: anObject asString)
    ]

    crShow: anObject [
        <category: 'writing'>
        self cr; show: anObject
    ]

    cr [
        <category: 'writing'>
        self lf
    ]

    lf [
        <category: 'writing'>
        self write: Character lf
    ]

    newLine [
        <category: 'writing'>
        self lf
    ]

    flush [
        <category: 'flushing'>
        self check: self basicFlush
    ]

    endEntry [
        <category: 'flushing'>
        self flush
    ]

    close [
        <category: 'flushing'>
        self flush
    ]

    clear [
        "What has been written to a console cannot be taken back."
        <category: 'flushing'>
    ]

    descriptor [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    shallowCopy [
        <category: 'copying'>
        ^self
    ]

    write: anObject [
        <category: 'private'>
        self check: (self descriptor: self descriptor write: anObject)
    ]

    check: failure [
        <category: 'private'>
        failure ifNotNil: [self error: 'cannot write to the console: ' , failure]
    ]

    descriptor: descriptor write: anObject [
        "Answers nil, or why it failed."
        <category: 'private'>
        <runtime: 'console_write' answers: #(nil String)>
    ]

    descriptor: descriptor writeLine: anObject [
        <category: 'private'>
        <runtime: 'console_write_line' answers: #(nil String)>
    ]

    basicFlush [
        <category: 'private'>
        <runtime: 'console_flush' answers: #(nil String)>
    ]

    descriptor: descriptor show: anObject [
        <category: 'private'>
        <runtime: 'console_show' answers: #(nil String)>
    ]
]
