AbstractFileStream subclass: FileReadStream uses: TBacktracking [
    | limit |
    <comment: 'I read the bytes of a file. The first limit bytes of my buffer are valid.'>
    <category: 'Files-Streams'>

    next [
        <category: 'reading'>
        self atEnd ifTrue: [^nil].
        ^buffer at: (index := index + 1)
    ]

    peek [
        <category: 'reading'>
        ^self peekByte
    ]

    next: count [
        <category: 'reading'>
        | remaining |
        remaining := count.
        ^self collectionSpecies streamContents: [:stream |
            [remaining > 0 and: [self atEnd not]] whileTrue: [
                | part |
                part := self takeUpTo: (index + remaining min: limit).
                remaining := remaining - part size.
                stream nextPutAll: part]]
    ]

    next: count into: sequence [
        <category: 'reading'>
        | read |
        read := self readInto: sequence startingAt: 1 count: count.
        ^read < sequence size ifTrue: [sequence first: read] ifFalse: [sequence]
    ]

    readInto: sequence startingAt: start count: count [
        <category: 'reading'>
        | elements |
        elements := self next: count.
        sequence replaceFrom: start to: start + elements size - 1 with: elements startingAt: 1.
        ^elements size
    ]

    upTo: aByte [
        <category: 'reading'>
        | bytes |
        bytes := self bytesBefore: [:each | each = aByte].
        self next.
        ^bytes
    ]

    upToEnd [
        <category: 'reading'>
        ^self bytesBefore: [:each | false]
    ]

    contents [
        "Answers what is left, as a pipe has nothing else to give."
        <category: 'reading'>
        ^self upToEnd
    ]

    atEnd [
        <category: 'testing'>
        ^index >= limit and: [self fill not]
    ]

    position: offset [
        <category: 'positioning'>
        (offset between: bufferStart and: bufferStart + limit) ifTrue: [^index := offset - bufferStart].
        self seek: offset.
        limit := 0
    ]

    skip: count [
        <category: 'positioning'>
        self position: self position + count
    ]

    back [
        <category: 'positioning'>
        self skip: -1.
        ^self peek
    ]

    collectionSpecies [
        <category: 'private'>
        ^ByteArray
    ]

    peekByte [
        <category: 'private'>
        ^self atEnd ifFalse: [buffer at: index + 1]
    ]

    fill [
        "Answers whether there was more to read. The last few bytes stay, so that even a pipe can be stepped back."
        <category: 'private'>
        <noInline>
        | kept |
        kept := limit min: 16.
        buffer replaceFrom: 1 to: kept with: buffer startingAt: limit - kept + 1.
        bufferStart := bufferStart + limit - kept.
        index := limit := kept.
        limit := kept + (self openHandle readInto: buffer after: kept).
        ^index < limit
    ]

    takeUpTo: stop [
        <category: 'private'>
        | bytes |
        bytes := buffer copyFrom: index + 1 to: stop.
        index := stop.
        ^bytes
    ]

    takeBefore: stopBlock [
        <category: 'private'>
        | stop |
        stop := index.
        [stop < limit and: [(stopBlock value: (buffer at: stop + 1)) not]] whileTrue: [stop := stop + 1].
        ^self takeUpTo: stop
    ]

    bytesBefore: stopBlock [
        "Reads up to the first byte that satisfies stopBlock, or to the end."
        <category: 'private'>
        | first |
        self atEnd ifTrue: [^ByteArray new].
        first := self takeBefore: stopBlock.
        index < limit ifTrue: [^first].
        ^ByteArray streamContents: [:stream |
            stream nextPutAll: first.
            [index >= limit and: [self fill]] whileTrue: [stream nextPutAll: (self takeBefore: stopBlock)]]
    ]

    discardBuffer [
        <category: 'private'>
        super discardBuffer.
        limit := 0
    ]

    setHandle: aHandle [
        <category: 'private'>
        super setHandle: aHandle.
        limit := 0
    ]
]
