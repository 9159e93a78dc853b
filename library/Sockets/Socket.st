SystemChannel subclass: Socket [
    | isListening |
    <comment: 'I am a TCP or Unix stream socket, of whichever family the address that I first connect to or listen on
        has. A time-out is in seconds, or a Duration, or nil for none.'>
    <category: 'Sockets-Core'>

    Socket class >> newTCP [
        <category: 'instance creation'>
        ^self new
    ]

    Socket class >> newIPC [
        <category: 'instance creation'>
        ^self new
    ]

    Socket class >> standardTimeout [
        <category: 'accessing'>
        ^45
    ]

    connectTo: numericHost port: port [
        <category: 'connecting'>
        self connectTo: numericHost port: port waitForConnectionFor: Socket standardTimeout
    ]

    connectTo: numericHost port: port waitForConnectionFor: timeout [
        <category: 'connecting'>
        self connectToAddress: (SocketAddress host: numericHost port: port) within: timeout
    ]

    connectToHostNamed: aString port: port [
        <category: 'connecting'>
        self connectToHostNamed: aString port: port waitForConnectionFor: Socket standardTimeout
    ]

    connectToHostNamed: aString port: port waitForConnectionFor: timeout [
        <category: 'connecting'>
        | hosts |
        hosts := NetNameResolver addressesForName: aString.
        hosts allButLast do: [:host |
            [^self connectTo: host port: port waitForConnectionFor: timeout] on: NetworkError do: [:error | error return]].
        self connectTo: hosts last port: port waitForConnectionFor: timeout
    ]

    connectToPath: aString [
        <category: 'connecting'>
        self connectToAddress: (SocketAddress path: aString) within: Socket standardTimeout
    ]

    waitForConnectionFor: timeout [
        "Connecting has already waited."
        <category: 'connecting'>
        ^self isConnected or: [ConnectionClosed signal: 'the socket is not connected']
    ]

    listenOn: port [
        <category: 'listening'>
        self listenOn: port backlogSize: 1024
    ]

    listenOn: port backlogSize: count [
        "Only this machine can connect. Port 0 asks for any free one."
        <category: 'listening'>
        self listenOn: port backlogSize: count interface: NetNameResolver loopBackAddress
    ]

    listenOn: port backlogSize: count interface: numericHost [
        <category: 'listening'>
        self listenAt: (SocketAddress host: numericHost port: port) backlogSize: count
    ]

    listenOnPath: aString [
        "The file must not exist, and is the caller's to delete."
        <category: 'listening'>
        self listenAt: (SocketAddress path: aString) backlogSize: 1024
    ]

    accept [
        <category: 'listening'>
        ^self acceptWithin: nil
    ]

    waitForAcceptFor: timeout [
        <category: 'listening'>
        ^self waitForAcceptFor: timeout ifTimedOut: [nil]
    ]

    waitForAcceptFor: timeout ifTimedOut: aBlock [
        <category: 'listening'>
        ^[self acceptWithin: timeout] on: ConnectionTimedOut do: [:error | aBlock value]
    ]

    sendData: aStringOrBytes [
        "A String goes as UTF-8. Answers the number of bytes."
        <category: 'transferring'>
        | bytes |
        bytes := aStringOrBytes isString ifTrue: [aStringOrBytes utf8Encoded] ifFalse: [aStringOrBytes].
        self write: bytes size from: bytes within: Socket standardTimeout.
        ^bytes size
    ]

    receiveData [
        <category: 'transferring'>
        ^self receiveDataTimeout: nil
    ]

    receiveDataTimeout: timeout [
        "Answers a String with a character for each byte that has come, which is empty at the end. A SocketStream decodes."
        <category: 'transferring'>
        | bytes |
        bytes := ByteArray new: 4096.
        ^(bytes first: (self receiveDataTimeout: timeout into: bytes)) asString
    ]

    receiveDataInto: aByteArray [
        <category: 'transferring'>
        ^self receiveDataTimeout: nil into: aByteArray
    ]

    receiveDataTimeout: timeout into: aByteArray [
        <category: 'transferring'>
        aByteArray isByteArray ifFalse: [^NetworkError signal: 'a socket receives into a ByteArray'].
        ^self readInto: aByteArray startingAt: 1 by: (Deadline after: timeout)
    ]

    waitForDataFor: timeout [
        <category: 'transferring'>
        ^self waitForDataFor: timeout ifTimedOut: [ConnectionTimedOut signal: 'cannot receive: the time ran out']
    ]

    waitForDataFor: timeout ifTimedOut: aBlock [
        "The end of the data counts too."
        <category: 'transferring'>
        ^(self withDescriptorDo: [:fd | self await: self inputEvent on: fd by: (Deadline after: timeout)]) or: [aBlock value]
    ]

    stream [
        <category: 'transferring'>
        ^SocketStream on: self
    ]

    localAddress [
        <category: 'accessing'>
        ^self addressFrom: [:fd :bytes :size | self ffiCall: #(int getsockname(int fd, void *bytes, void *size)) library: LibC]
    ]

    remoteAddress [
        <category: 'accessing'>
        ^self addressFrom: [:fd :bytes :size | self ffiCall: #(int getpeername(int fd, void *bytes, void *size)) library: LibC]
    ]

    localPort [
        <category: 'accessing'>
        ^self localAddress port
    ]

    port [
        <category: 'accessing'>
        ^self localPort
    ]

    remotePort [
        <category: 'accessing'>
        ^self remoteAddress port
    ]

    isValid [
        <category: 'testing'>
        ^isClosed not
    ]

    isConnected [
        <category: 'testing'>
        ^self isOpen and: [isListening isNil]
    ]

    dataAvailable [
        <category: 'testing'>
        ^self peekResult > 0
    ]

    isOtherEndClosed [
        <category: 'testing'>
        ^self peekResult = 0
    ]

    closeOutput [
        "The other end comes to the end of its input, and may still answer."
        <category: 'closing'>
        self withDescriptorDo: [:fd | self shut: fd down: 1 "SHUT_WR"]
    ]

    closeAndDestroy [
        <category: 'closing'>
        self close
    ]

    destroy [
        <category: 'closing'>
        self close
    ]

    openFor: anAddress do: aBlock [
        "If aBlock fails, I am left as I was."
        <category: 'private'>
        | family fd |
        (descriptor notNil or: [isClosed]) ifTrue: [^NetworkError signal: 'the socket has been used already'].
        family := anAddress family.
        fd := self ffiCall: #(int socket(int family, int 16r80801 "SOCK_STREAM, SOCK_NONBLOCK, SOCK_CLOEXEC", int 0)) library: LibC.
        self check: fd toDo: 'make a socket'.
        [aBlock value: fd value: anAddress bytes value: anAddress bytes size] ifCurtailed: [LibC default close: fd].
        self adopt: fd
    ]

    adopt: fd [
        "Streams do their own buffering. A Unix socket has no such option, and needs none."
        <category: 'private'>
        self set: 1 "TCP_NODELAY" level: 6 of: fd.
        super adopt: fd
    ]

    set: option level: level of: fd [
        <category: 'private'>
        | on |
        on := #[1 0 0 0].
        ^self ffiCall: #(int setsockopt(int fd, int level, int option, void *on, socklen_t 4)) library: LibC
    ]

    listenAt: anAddress backlogSize: count [
        <category: 'private'>
        self openFor: anAddress do: [:fd :bytes :size |
            | action |
            action := 'listen on ' , anAddress printString.
            self set: 2 "SO_REUSEADDR" level: 1 of: fd.
            self check: (self ffiCall: #(int bind(int fd, void *bytes, socklen_t size)) library: LibC) toDo: action.
            self check: (self ffiCall: #(int listen(int fd, int count)) library: LibC) toDo: action].
        isListening := true
    ]

    acceptWithin: timeout [
        <category: 'private'>
        ^Socket onDescriptor: (self attempt: 'accept' awaiting: self inputEvent by: (Deadline after: timeout) do: [:fd |
            self ffiCall: #(int accept4(int fd, NULL, NULL, int 16r80800 "SOCK_NONBLOCK, SOCK_CLOEXEC")) library: LibC])
    ]

    connectToAddress: anAddress within: timeout [
        "Asking again tells how the attempt has ended. EINPROGRESS and EALREADY say to wait, EAGAIN that a Unix socket's
         queue is full, and EISCONN that all is well."
        <category: 'private'>
        | deadline action |
        deadline := Deadline after: timeout.
        action := 'connect to ' , anAddress printString.
        self openFor: anAddress do: [:fd :bytes :size |
            [(self ffiCall: #(int connect(int fd, void *bytes, socklen_t size)) library: LibC) = 0 or: [LibC errno = 106]] whileFalse: [
                | error |
                error := LibC errno.
                (#(115 114 11) includes: error) ifFalse: [self failTo: action errno: error].
                error = 11 ifTrue: [(Delay forMilliseconds: 5) wait].
                (deadline hasPassed not and: [self await: self outputEvent on: fd by: deadline])
                    ifFalse: [ConnectionTimedOut signal: 'cannot ' , action , ': the time ran out']]]
    ]

    addressFrom: aBlock [
        <category: 'private'>
        | bytes size |
        bytes := ByteArray new: 128.
        size := #[128 0 0 0] copy.
        self withDescriptorDo: [:fd | self check: (aBlock value: fd value: bytes value: size) toDo: 'find an address'].
        ^SocketAddress fromBytes: (bytes first: (size int32AtOffset: 0))
    ]

    peekResult [
        <category: 'private'>
        | byte |
        byte := ByteArray new: 1.
        ^self withDescriptorDo: [:fd | self ffiCall: #(ssize_t recv(int fd, void *byte, size_t 1, int 2 "MSG_PEEK")) library: LibC]
    ]

    write: count at: place to: fd [
        <category: 'private'>
        ^self ffiCall: #(ssize_t send(int fd, void *place, size_t count, int 16r4000 "MSG_NOSIGNAL")) library: LibC
    ]

    wakeUsers [
        <category: 'private'>
        self shut: descriptor down: 2 "SHUT_RDWR"
    ]

    shut: fd down: how [
        <category: 'private'>
        ^self ffiCall: #(int shutdown(int fd, int how)) library: LibC
    ]
]
