Object subclass: UmbilicalChannel [
    | socket timeout sending lock replies lastSerial fault |
    <comment: 'I am one connection to the server. A message is an Array of ByteArrays: a kind, a serial number, and
        arguments. One process receives them all; any may ask, and gets the reply that has its number.
        docs/formats.md has the format.'>
    <category: 'Umbilical'>

    UmbilicalChannel class >> connectTo: aPath timeout: seconds [
        <category: 'instance creation'>
        | socket |
        socket := Socket newIPC.
        socket connectToPath: aPath.
        socket isPeerTrusted ifFalse: [
            socket close.
            ^NetworkError signal: aPath , ' belongs to another user'].
        ^self new setSocket: socket timeout: seconds
    ]

    isOpen [
        <category: 'testing'>
        ^fault isNil
    ]

    ask: kind with: arguments [
        "Answers the Strings of the reply."
        <category: 'asking'>
        | reply |
        reply := Runtime holdWhile: [self replyTo: kind with: arguments].
        reply ifNil: [^UmbilicalError signal: (fault ifNil: ['the server did not answer in time'])].
        ^reply first = 'ok' ifTrue: [reply allButFirst: 2] ifFalse: [UmbilicalError signal: reply last]
    ]

    serve: aBlock [
        "Returns when the connection is lost. For each request a new process gives aBlock the kind and the arguments,
         and replies with the Strings that it answers."
        <category: 'serving'>
        [[self dispatch: self receive to: aBlock] repeat] on: Error do: [:error | self closeBecause: error messageText]
    ]

    closeBecause: reason [
        <category: 'serving'>
        lock critical: [
            fault ifNil: [fault := 'the connection to the server is lost: ' , reason].
            replies do: [:each | each resolveWith: nil]].
        socket close
    ]

    setSocket: aSocket timeout: seconds [
        <category: 'private'>
        socket := aSocket.
        timeout := seconds.
        sending := Semaphore forMutualExclusion.
        lock := Semaphore forMutualExclusion.
        replies := Dictionary new.
        lastSerial := 0
    ]

    signature [
        "The last byte is the version."
        <category: 'private'>
        ^#[115 116 99 1]
    ]

    sizeLimit [
        <category: 'private'>
        ^64 * 1024 * 1024
    ]

    fieldLimit [
        <category: 'private'>
        ^65536
    ]

    replyTo: kind with: arguments [
        "Answers nil if none comes."
        <category: 'private'>
        | serial promise |
        promise := Promise new.
        lock critical: [replies at: (serial := (lastSerial := lastSerial + 1) printString) put: promise].
        ^[self send: {kind. serial} , arguments.
          (self isOpen and: [promise waitTimeoutMSecs: timeout * 1000]) ifTrue: [promise value]]
            ensure: [lock critical: [replies removeKey: serial]]
    ]

    dispatch: message to: aBlock [
        <category: 'private'>
        | kind serial reply |
        kind := message first utf8Decoded.
        serial := message second utf8Decoded.
        (kind = 'ok' or: [kind = 'error']) ifTrue: [
            reply := message collect: [:each | each utf8Decoded].
            ^lock critical: [replies at: serial ifPresent: [:promise | promise resolveWith: reply]]].
        [Runtime holdWhile: [self reply: serial by: [aBlock value: kind value: (message allButFirst: 2)]]]
            forkNamed: 'umbilical request'
    ]

    reply: serial by: aBlock [
        <category: 'private'>
        [[self send: {'ok'. serial} , aBlock value]
            on: Error
            do: [:error | self send: {'error'. serial. error messageText}]]
                ifCurtailed: [self send: {'error'. serial. 'the process was terminated'}]
    ]

    send: texts [
        "A failure closes me."
        <category: 'private'>
        | body bytes |
        body := ByteArray streamContents: [:stream | texts do: [:each | self put: each utf8Encoded on: stream]].
        body size > self sizeLimit ifTrue: [^UmbilicalError signal: 'a message may have at most 64 MB'].
        bytes := ByteArray streamContents: [:stream | self put: body on: (stream nextPutAll: self signature; yourself)].
        [[sending critical: [socket write: bytes size from: bytes within: timeout]] valueUninterruptably]
            on: NetworkError
            do: [:error | self closeBecause: error messageText]
    ]

    put: bytes on: aStream [
        <category: 'private'>
        aStream
            nextPutAll: ((ByteArray new: 4) unsignedLongAt: 1 put: bytes size bigEndian: true; yourself);
            nextPutAll: bytes
    ]

    receive [
        "The time starts with the message's first byte."
        <category: 'private'>
        | deadline header size |
        header := self next: 1 by: (Deadline after: nil).
        deadline := Deadline after: timeout.
        header := header , (self next: 7 by: deadline).
        (header first: 3) = (self signature first: 3) ifFalse: [^self refuse: 'is not in the format of stc'].
        (header at: 4) = self signature last ifFalse: [^self refuse: 'has version ' , (header at: 4) printString , ', not 1'].
        size := header unsignedLongAt: 5 bigEndian: true.
        size > self sizeLimit ifTrue: [^self refuse: 'is larger than 64 MB'].
        ^self fieldsOf: (self next: size by: deadline)
    ]

    fieldsOf: body [
        <category: 'private'>
        | fields done size |
        fields := OrderedCollection new.
        done := 0.
        [done + 4 <= body size
            and: [(size := body unsignedLongAt: done + 1 bigEndian: true) <= (body size - done - 4)
            and: [fields size < self fieldLimit]]]
                whileTrue: [
                    fields add: (body copyFrom: done + 5 to: done + 4 + size).
                    done := done + 4 + size].
        ^(done = body size and: [fields size >= 2]) ifTrue: [fields asArray] ifFalse: [self refuse: 'is malformed']
    ]

    next: count by: aDeadline [
        <category: 'private'>
        | bytes done more |
        bytes := ByteArray new: count.
        done := 0.
        [done < count] whileTrue: [
            more := socket readInto: bytes startingAt: done + 1 by: aDeadline.
            more = 0 ifTrue: [^ConnectionClosed signal: 'it has gone'].
            done := done + more].
        ^bytes
    ]

    refuse: reason [
        <category: 'private'>
        ^NetworkError signal: 'a message ' , reason
    ]
]
