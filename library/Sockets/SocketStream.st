Stream subclass: SocketStream [
    | channel input position limit output outputSize isBinary timeout deadline |
    <comment: 'I buffer a socket or a pipe. I carry text as UTF-8, unless I am binary. What I am given goes out when I am
        flushed or closed. One process may read me while another writes.'>
    <category: 'Sockets-Core'>

    SocketStream class >> on: aChannel [
        <category: 'instance creation'>
        ^self basicNew setChannel: aChannel
    ]

    SocketStream class >> openConnectionToHostNamed: aString port: port [
        <category: 'instance creation'>
        ^self on: (Socket new connectToHostNamed: aString port: port)
    ]

    SocketStream class >> openConnectionToHost: numericHost port: port [
        <category: 'instance creation'>
        ^self on: (Socket new connectTo: numericHost port: port)
    ]

    SocketStream class >> openConnectionToPath: aString [
        <category: 'instance creation'>
        ^self on: (Socket new connectToPath: aString)
    ]

    socket [
        <category: 'accessing'>
        ^channel
    ]

    timeout [
        <category: 'accessing'>
        ^timeout
    ]

    timeout: secondsOrDuration [
        "Limits each wait for the other end. nil means no limit."
        <category: 'accessing'>
        timeout := secondsOrDuration
    ]

    noTimeout [
        <category: 'accessing'>
        timeout := nil
    ]

    readingWithin: secondsOrDuration do: aBlock [
        "Limits all the reading in aBlock together, however steadily bytes trickle in."
        <category: 'accessing'>
        deadline := Deadline after: secondsOrDuration.
        ^aBlock ensure: [deadline := nil]
    ]

    binary [
        <category: 'accessing'>
        isBinary := true
    ]

    ascii [
        <category: 'accessing'>
        isBinary := false
    ]

    atEnd [
        <category: 'reading'>
        ^position = limit and: [self receiveMore not]
    ]

    next [
        <category: 'reading'>
        | size element |
        size := self sizeOfNext.
        element := self elementOfSize: size.
        position := position + size.
        ^element
    ]

    peek [
        <category: 'reading'>
        ^self elementOfSize: self sizeOfNext
    ]

    skip: count [
        <category: 'reading'>
        self next: count
    ]

    next: count [
        <category: 'reading'>
        ^isBinary ifTrue: [self nextBytes: count] ifFalse: [super next: count]
    ]

    nextBytes: count [
        "Answers fewer only at the end."
        <category: 'reading'>
        [limit - position < count and: [self receiveMore]] whileTrue.
        ^self take: (count min: limit - position) skipping: 0
    ]

    upTo: anObject [
        <category: 'reading'>
        ^self upToAll: (isBinary ifTrue: [ByteArray with: anObject] ifFalse: [String with: anObject])
    ]

    upToAll: aCollection [
        <category: 'reading'>
        ^self decode: (self bytesUpTo: (self encode: aCollection) atMost: SmallInteger maxVal ifLonger: [nil])
    ]

    upToEnd [
        <category: 'reading'>
        [self receiveMore] whileTrue.
        ^self decode: (self take: limit - position skipping: 0)
    ]

    contents [
        <category: 'reading'>
        ^self upToEnd
    ]

    nextLine [
        "Answers what comes before a line feed, or a carriage return and line feed; or nil at the end."
        <category: 'reading'>
        ^(self nextLineBytesAtMost: SmallInteger maxVal ifLonger: [nil]) ifNotNil: [:bytes | self decode: bytes]
    ]

    nextLineBytesAtMost: count ifLonger: aBlock [
        <category: 'reading'>
        | line |
        self atEnd ifTrue: [^nil].
        line := self bytesUpTo: #[10] atMost: count ifLonger: [^aBlock value].
        ^(line notEmpty and: [line last = 13]) ifTrue: [line allButLast] ifFalse: [line]
    ]

    nextPut: anObject [
        <category: 'writing'>
        self nextPutAll: (anObject isInteger ifTrue: [ByteArray with: anObject] ifFalse: [String with: anObject]).
        ^anObject
    ]

    nextPutAll: aStringOrBytes [
        <category: 'writing'>
        | bytes |
        bytes := self encode: aStringOrBytes.
        outputSize + bytes size > output size ifTrue: [self flush].
        bytes size > output size
            ifTrue: [channel write: bytes size from: bytes within: timeout]
            ifFalse: [
                output replaceFrom: outputSize + 1 to: outputSize + bytes size with: bytes startingAt: 1.
                outputSize := outputSize + bytes size].
        ^aStringOrBytes
    ]

    sendCommand: aString [
        <category: 'writing'>
        self nextPutAll: aString; crlf; flush
    ]

    flush [
        <category: 'finishing'>
        | count |
        count := outputSize.
        outputSize := 0.
        channel write: count from: output within: timeout
    ]

    close [
        <category: 'finishing'>
        [channel isOpen ifTrue: [self flush]] ensure: [channel close]
    ]

    isBinary [
        <category: 'testing'>
        ^isBinary
    ]

    isConnected [
        <category: 'testing'>
        ^channel isOpen
    ]

    closed [
        <category: 'testing'>
        ^channel isOpen not
    ]

    setChannel: aChannel [
        <category: 'private'>
        channel := aChannel.
        input := ByteArray new: self bufferSize.
        output := ByteArray new: self bufferSize.
        position := limit := outputSize := 0.
        isBinary := false.
        timeout := Socket standardTimeout
    ]

    bufferSize [
        <category: 'private'>
        ^4096
    ]

    collectionSpecies [
        <category: 'private'>
        ^isBinary ifTrue: [ByteArray] ifFalse: [String]
    ]

    encode: aCollection [
        <category: 'private'>
        ^aCollection isString ifTrue: [aCollection utf8Encoded] ifFalse: [aCollection asByteArray]
    ]

    decode: bytes [
        <category: 'private'>
        ^isBinary ifTrue: [bytes] ifFalse: [ZnUTF8Encoder new decodePiece: bytes]
    ]

    receiveMore [
        "Answers false at the end. Nothing is consumed until all of it has come, so a time-out loses no input."
        <category: 'private'>
        | count |
        (deadline notNil and: [deadline hasPassed]) ifTrue: [ConnectionTimedOut signal: 'cannot receive: the time ran out'].
        (position = limit or: [limit = input size]) ifTrue: [self makeRoom].
        count := channel readInto: input startingAt: limit + 1 by: (deadline ifNil: [Deadline after: timeout]).
        limit := limit + count.
        ^count > 0
    ]

    makeRoom [
        <category: 'private'>
        | unread size old |
        unread := limit - position.
        size := 2 * unread max: self bufferSize.
        old := input.
        size = input size ifFalse: [input := ByteArray new: size].
        input replaceFrom: 1 to: unread with: old startingAt: position + 1.
        position := 0.
        limit := unread
    ]

    take: count skipping: extra [
        <category: 'private'>
        | bytes |
        bytes := input copyFrom: position + 1 to: position + count.
        position := position + bytes size + extra.
        ^bytes
    ]

    bytesUpTo: pattern atMost: most ifLonger: aBlock [
        <category: 'private'>
        | count |
        count := 0.
        [count > most ifTrue: [^aBlock value].
         [position + count + pattern size > limit]
            whileTrue: [self receiveMore ifFalse: [^self take: limit - position skipping: 0]].
         self has: pattern after: count] whileFalse: [count := count + 1].
        ^self take: count skipping: pattern size
    ]

    has: pattern after: count [
        <category: 'private'>
        1 to: pattern size do: [:index | (input at: position + count + index) = (pattern at: index) ifFalse: [^false]].
        ^true
    ]

    sizeOfNext [
        <category: 'private'>
        | size |
        self atEnd ifTrue: [^0].
        size := isBinary ifTrue: [1] ifFalse: [ZnUTF8Encoder sizeOfSequenceFrom: (input at: position + 1)].
        [limit - position < size and: [self receiveMore]] whileTrue.
        ^size min: limit - position
    ]

    elementOfSize: size [
        <category: 'private'>
        ^size = 0 ifFalse: [(self decode: (input copyFrom: position + 1 to: position + size)) first]
    ]
]
