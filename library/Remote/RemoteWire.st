Object subclass: RemoteWire [
    | socket input |
    <comment: 'I carry messages over a socket, each after its size in four bytes. Both ends start with a greeting that
        has the version of the protocol.'>
    <category: 'Remote-Private'>

    RemoteWire class >> on: aSocket [
        <category: 'instance creation'>
        ^self basicNew setSocket: aSocket
    ]

    RemoteWire class >> version [
        <category: 'constants'>
        ^1
    ]

    RemoteWire class >> sizeLimit [
        <category: 'constants'>
        ^16 * 1024 * 1024
    ]

    greetWithin: timeout [
        <category: 'transferring'>
        self checkUser.
        self write: self signature , (self bytesFor: RemoteWire version) within: timeout.
        input readingWithin: timeout do: [
            | version |
            (self next: 4) = self signature ifFalse: [NetworkError signal: 'the other end does not offer remote objects'].
            (version := self nextNumber) = RemoteWire version ifFalse: [
                NetworkError signal: ('the other end has version {1} of remote objects, and this one has {2}'
                    format: {version. RemoteWire version})]]
    ]

    send: aByteArray within: timeout [
        <category: 'transferring'>
        self write: (self bytesFor: aByteArray size) , aByteArray within: timeout
    ]

    awaitMessage [
        <category: 'transferring'>
        input atEnd ifTrue: [ConnectionClosed signal: 'the other program has gone']
    ]

    receiveWithin: timeout [
        <category: 'transferring'>
        ^input readingWithin: timeout do: [
            | size |
            size := self nextNumber.
            size > RemoteWire sizeLimit ifTrue: [NetworkError signal: 'a message of ' , size printString , ' bytes is over the limit'].
            self next: size]
    ]

    close [
        <category: 'closing'>
        socket close
    ]

    checkUser [
        "Each end can make the other do anything, so a client checks its server too. The option is SO_PEERCRED, which
         gives the ids of a process, a user and a group."
        <category: 'private'>
        | ids size user |
        ids := ByteArray new: 12.
        size := #[12 0 0 0] copy.
        socket withDescriptorDo: [:fd |
            socket
                check: (self ffiCall: #(int getsockopt(int fd, int 1, int 17, void *ids, void *size)) library: LibC)
                toDo: 'identify the other end'].
        user := ids uint32AtOffset: 4.
        (user = 0 or: [user = (self ffiCall: #(uint geteuid()) library: LibC)])
            ifFalse: [NetworkError signal: 'the other end belongs to another user, number ' , user printString]
    ]

    signature [
        <category: 'private'>
        ^'STRO' utf8Encoded
    ]

    write: aByteArray within: timeout [
        <category: 'private'>
        socket write: aByteArray size from: aByteArray within: timeout
    ]

    bytesFor: anInteger [
        <category: 'private'>
        ^anInteger asByteArrayOfSize: 4
    ]

    nextNumber [
        <category: 'private'>
        ^(self next: 4) asInteger
    ]

    next: count [
        <category: 'private'>
        | bytes |
        bytes := input nextBytes: count.
        ^bytes size = count ifTrue: [bytes] ifFalse: [ConnectionClosed signal: 'the other program has gone, in mid-message']
    ]

    setSocket: aSocket [
        <category: 'private'>
        socket := aSocket.
        input := aSocket stream noTimeout; yourself
    ]
]
