Object subclass: SocketAddress [
    | bytes |
    <comment: 'I am a struct sockaddr: an IPv4 or IPv6 address with a port, or the path of a Unix socket.'>
    <category: 'Sockets-Support'>

    SocketAddress class >> fromBytes: aByteArray [
        <category: 'instance creation'>
        ^self basicNew setBytes: aByteArray
    ]

    SocketAddress class >> host: numericHost port: port [
        "numericHost is a String such as '127.0.0.1' or '::1', or its 4 or 16 bytes."
        <category: 'instance creation'>
        | host record |
        self checkPort: port.
        host := numericHost isString ifTrue: [self parse: numericHost] ifFalse: [numericHost].
        (host isByteArray and: [host size = 4 or: [host size = 16]])
            ifFalse: [^NetworkError signal: numericHost printString , ' is not a numeric address'].
        record := ByteArray new: (host size = 4 ifTrue: [16] ifFalse: [28]).
        record uint16AtOffset: 0 put: (host size = 4 ifTrue: [2 "AF_INET"] ifFalse: [10 "AF_INET6"]).
        record unsignedShortAt: 3 put: port bigEndian: true.
        (ExternalAddress on: record) bytesAt: (host size = 4 ifTrue: [5] ifFalse: [9]) put: host.
        ^self fromBytes: record
    ]

    SocketAddress class >> path: aString [
        <category: 'instance creation'>
        | path |
        path := aString utf8Encoded.
        ((path size between: 1 and: 107) and: [(path includes: 0) not])
            ifFalse: [^NetworkError signal: 'the path of a Unix socket has 1 to 107 bytes, and no NUL'].
        ^self fromBytes: #[1 0] "AF_UNIX" , path , #[0]
    ]

    SocketAddress class >> checkPort: port [
        <category: 'private'>
        (port isInteger and: [port between: 0 and: 65535]) ifFalse: [NetworkError signal: port printString , ' is not a port']
    ]

    SocketAddress class >> parse: aString [
        <category: 'private'>
        | host family |
        aString = 'localhost' ifTrue: [^NetNameResolver loopBackAddress].
        host := ByteArray new: ((aString includes: $:) ifTrue: [16] ifFalse: [4]).
        family := host size = 4 ifTrue: [2] ifFalse: [10].
        ^(self ffiCall: #(int inet_pton(int family, String aString, void *host)) library: LibC) = 1 ifTrue: [host]
    ]

    bytes [
        <category: 'accessing'>
        ^bytes
    ]

    family [
        <category: 'accessing'>
        ^bytes uint16AtOffset: 0
    ]

    host [
        <category: 'accessing'>
        ^self isPath ifFalse: [self family = 2 ifTrue: [bytes copyFrom: 5 to: 8] ifFalse: [bytes copyFrom: 9 to: 24]]
    ]

    port [
        <category: 'accessing'>
        ^self isPath ifFalse: [bytes unsignedShortAt: 3 bigEndian: true]
    ]

    isPath [
        <category: 'testing'>
        ^self family = 1
    ]

    printOn: aStream [
        <category: 'printing'>
        self isPath ifTrue: [aStream nextPutAll: ((ExternalAddress on: (bytes copyWith: 0)) + 2) readString. ^self].
        aStream nextPutAll: (NetNameResolver stringFromAddress: self host); nextPutAll: ' port '; print: self port
    ]

    setBytes: aByteArray [
        <category: 'private'>
        bytes := aByteArray
    ]
]
