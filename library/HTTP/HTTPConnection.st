Object subclass: HTTPConnection [
    | stream server |
    <comment: 'I answer the requests of one client, in turn, in a process of my own.'>
    <category: 'HTTP-Private'>

    HTTPConnection class >> on: aSocket for: aServer [
        <category: 'instance creation'>
        ^self basicNew setSocket: aSocket server: aServer
    ]

    serve [
        "A client that goes away or falls silent is no error of the server's."
        <category: 'serving'>
        [[stream atEnd not and: [self serveRequest]] whileTrue. self linger] on: NetworkError do: [:gone | gone return]
    ]

    turnAway [
        <category: 'serving'>
        [(ZnResponse plain: 503) writeOn: stream connection: 'close' withBody: true] on: NetworkError do: [:gone | gone return]
    ]

    serveRequest [
        "Answers whether the connection stays open."
        <category: 'private'>
        | request response isLast |
        request := [self readRequest] on: HTTPError do: [:error |
            error response writeOn: stream connection: 'close' withBody: true.
            ^false].
        response := server respondTo: request.
        isLast := request wantsConnectionClose or: [response headers at: 'Connection' includesToken: 'close'].
        response
            writeOn: stream
            connection: (isLast ifTrue: ['close'] ifFalse: [request isHttp10 ifTrue: ['keep-alive']])
            withBody: request method ~= 'HEAD'.
        ^isLast not
    ]

    readRequest [
        <category: 'private'>
        ^[stream readingWithin: server timeout do: [HTTPRequestReader readFrom: stream for: server]]
            on: ConnectionTimedOut
            do: [:error | HTTPError signal: 'the request took too long' code: 408]
    ]

    linger [
        "Closing with input unread would reset the connection, and might take the last response with it."
        <category: 'private'>
        stream socket closeOutput.
        stream readingWithin: 1 do: [[(stream nextBytes: 4096) isEmpty] whileFalse]
    ]

    setSocket: aSocket server: aServer [
        <category: 'private'>
        server := aServer.
        stream := (SocketStream on: aSocket) timeout: aServer timeout
    ]
]
