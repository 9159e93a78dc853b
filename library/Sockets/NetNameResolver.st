Object subclass: NetNameResolver [
    <comment: 'I find the addresses of hosts. An address is a ByteArray of 4 or 16 bytes.'>
    <category: 'Sockets-Support'>

    NetNameResolver class >> loopBackAddress [
        <category: 'addresses'>
        ^#[127 0 0 1] copy
    ]

    NetNameResolver class >> addressForName: aString [
        <category: 'addresses'>
        ^(self addressesForName: aString) first
    ]

    NetNameResolver class >> addressesForName: aString [
        "Answers those of IPv4 first."
        <category: 'addresses'>
        | hints list status |
        hints := ByteArray new: 48.
        hints int32AtOffset: 8 put: 1 "SOCK_STREAM".
        list := ExternalAddress new.
        status := self ffiCall: #(int getaddrinfo(String aString, NULL, void *hints, void **list)) library: LibC.
        status = 0 ifFalse: [
            ^NameLookupFailure signal: 'cannot find ' , aString printString , ': '
                , (self ffiCall: #(char *gai_strerror(int status)) library: LibC)].
        ^[(self hostsIn: list) sorted: [:a :b | a size <= b size]]
            ensure: [self ffiCall: #(void freeaddrinfo(void *list)) library: LibC]
    ]

    NetNameResolver class >> stringFromAddress: host [
        <category: 'addresses'>
        | family text |
        family := (SocketAddress host: host port: 0) family.
        text := ByteArray new: 46.
        self ffiCall: #(void *inet_ntop(int family, void *host, void *text, socklen_t 46)) library: LibC.
        ^(ExternalAddress on: text) readString
    ]

    NetNameResolver class >> hostsIn: entry [
        "A struct addrinfo has five ints, the last a length, and then pointers to the address, a name and the next."
        <category: 'private'>
        | word pointers address |
        entry isNull ifTrue: [^#()].
        word := ExternalAddress wordSize.
        pointers := entry + (20 roundUpTo: word).
        address := SocketAddress fromBytes: ((pointers pointerAtOffset: 0) bytesAt: 1 count: (entry int32AtOffset: 16)).
        ^{address host} , (self hostsIn: (pointers pointerAtOffset: 2 * word))
    ]
]
