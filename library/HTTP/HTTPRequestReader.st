Object subclass: HTTPRequestReader [
    | stream server room |
    <comment: 'I read one request, as RFC 9112 defines it, and within my server''s limits. Where the end of a request is in
        any doubt I signal an HTTPError, so that no two parties can cut the same bytes up differently.'>
    <category: 'HTTP-Private'>

    HTTPRequestReader class >> readFrom: aStream for: aServer [
        <category: 'reading'>
        ^(self basicNew setStream: aStream server: aServer) readRequest
    ]

    readRequest [
        <category: 'reading'>
        | line parts request |
        room := server maximumHeaderSize.
        [(line := self lineOrRefuse: 414) isEmpty] whileTrue.
        parts := line splitOn: $ .
        (parts size = 3 and: [ZnHeaders isToken: parts first]) ifFalse: [self refuse: 'the request line is malformed'].
        self checkVersion: parts third.
        request := ZnRequest method: parts first uri: (self urlFrom: parts second) version: parts third headers: self readHeaders.
        self checkHostOf: request.
        (self readBodyOf: request) ifNotNil: [:bytes |
            request entity: (ZnEntity with: bytes type: (request headers at: 'Content-Type' ifAbsent: ['application/octet-stream']))].
        ^request
    ]

    checkVersion: aString [
        <category: 'the head'>
        (aString = 'HTTP/1.1' or: [aString = 'HTTP/1.0']) ifTrue: [^self].
        HTTPError signal: 'only HTTP/1.1 and HTTP/1.0 are spoken here' code: ((aString beginsWith: 'HTTP/') ifTrue: [505] ifFalse: [400])
    ]

    urlFrom: target [
        "Only the path and the query are kept."
        <category: 'the head'>
        | path |
        path := target copyUpTo: $?.
        (#('http:' 'https:') includes: (path copyUpTo: $/) asLowercase) ifTrue: [path := '/' , (((path copyAfter: $/) copyAfter: $/) copyAfter: $/)].
        (((path beginsWith: '/') or: [target = '*']) and: [target allSatisfy: [:each | each codePoint between: 33 and: 126]])
            ifFalse: [self refuse: 'the target is malformed'].
        ^[ZnUrl new parsePath: (self withoutEmptySegments: path); parseQuery: (target copyAfter: $?); yourself]
            on: Error do: [:error | self refuse: 'the target is malformed']
    ]

    readHeaders [
        <category: 'the head'>
        | headers line |
        headers := ZnHeaders new.
        [(line := self lineOrRefuse: 431) isEmpty] whileFalse: [
            | name value |
            name := line copyUpTo: $:.
            value := line copyAfter: $:.
            (name size < line size and: [(ZnHeaders isToken: name) and: [ZnHeaders isValue: value]])
                ifFalse: [self refuse: 'a header field is malformed'].
            headers at: name add: (self trim: value)].
        ^headers
    ]

    checkHostOf: request [
        <category: 'the head'>
        | host |
        host := request headers at: 'Host' ifAbsent: [request isHttp10 ifTrue: [''] ifFalse: [nil]].
        (host isNil or: [host includes: $,]) ifTrue: [self refuse: 'one Host field is needed']
    ]

    readBodyOf: request [
        <category: 'the body'>
        | coding length size |
        coding := request headers at: 'Transfer-Encoding' ifAbsent: [nil].
        length := request headers at: 'Content-Length' ifAbsent: [nil].
        coding ifNil: [
            size := self sizeFrom: (length ifNil: [^nil]) radix: 10 after: 0.
            self invite: request.
            ^self readBytes: size].
        (length notNil or: [request isHttp10]) ifTrue: [self refuse: 'the length of the body is ambiguous'].
        (coding sameAs: 'chunked') ifFalse: [HTTPError signal: 'the only transfer coding here is chunked' code: 501].
        self invite: request.
        ^self readChunks
    ]

    invite: request [
        <category: 'the body'>
        (request isHttp10 not and: [request headers at: 'Expect' includesToken: '100-continue'])
            ifTrue: [stream nextPutAll: 'HTTP/1.1 100 Continue'; crlf; crlf; flush]
    ]

    readChunks [
        <category: 'the body'>
        | body size |
        body := WriteStream on: ByteArray new.
        [room := server maximumHeaderSize.
         size := self sizeFrom: (self trim: ((self lineOrRefuse: 400) copyUpTo: $;)) radix: 16 after: body position.
         size > 0] whileTrue: [
            body nextPutAll: (self readBytes: size).
            (self readBytes: 2) = #[13 10] ifFalse: [self refuse: 'a chunk is malformed']].
        self readHeaders.
        ^body contents
    ]

    sizeFrom: digits radix: radix after: earlier [
        <category: 'the body'>
        | size |
        digits ifEmpty: [self refuse: 'a length is malformed'].
        size := 0.
        digits do: [:each |
            | digit |
            digit := ('0123456789abcdef' indexOf: each asLowercase) - 1.
            (digit between: 0 and: radix - 1) ifFalse: [self refuse: 'a length is malformed'].
            size := size * radix + digit.
            earlier + size > server maximumEntitySize ifTrue: [HTTPError signal: 'the body is too large' code: 413]].
        ^size
    ]

    readBytes: count [
        <category: 'the body'>
        | bytes |
        bytes := stream nextBytes: count.
        ^bytes size = count ifTrue: [bytes] ifFalse: [self refuse: 'the request is incomplete']
    ]

    lineOrRefuse: code [
        <category: 'private'>
        | bytes |
        bytes := stream nextLineBytesAtMost: room ifLonger: [HTTPError signal: 'the head of the request is too large' code: code].
        bytes ifNil: [self refuse: 'the request is incomplete'].
        room := room - bytes size - 2.
        ^bytes asString
    ]

    trim: aString [
        <category: 'private'>
        ^aString trimBoth: [:each | each == $  or: [each == Character tab]]
    ]

    refuse: aString [
        <category: 'private'>
        ^HTTPError signal: aString code: 400
    ]

    setStream: aStream server: aServer [
        <category: 'private'>
        stream := aStream.
        server := aServer
    ]

    withoutEmptySegments: path [
        "Otherwise the path of //etc would start with a slash, and name a file outside a handler's folder."
        <category: 'private'>
        | joined |
        joined := '/' join: (path substrings: '/').
        ^(joined notEmpty and: [path last = $/]) ifTrue: [joined , '/'] ifFalse: [joined]
    ]
]
