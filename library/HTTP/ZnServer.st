Object subclass: ZnServer [
    | port bindingAddress handler timeout maximumHeaderSize maximumEntitySize maximumConnections listener acceptor sockets lock |
    <comment: 'I am an HTTP/1.1 server, with a Process for each connection, so my handler runs in many at once. I listen
        on loopback unless I am given another address. The program goes on while I run.'>
    <category: 'HTTP'>

    ZnServer class >> on: port [
        "Port 0 asks for any free one."
        <category: 'instance creation'>
        ^self new port: port
    ]

    ZnServer class >> startOn: port [
        <category: 'instance creation'>
        ^(self on: port) start
    ]

    initialize [
        <category: 'initialization'>
        port := 0.
        bindingAddress := NetNameResolver loopBackAddress.
        self delegate: self.
        timeout := 30.
        maximumHeaderSize := 16384.
        maximumEntitySize := 1048576.
        maximumConnections := 1000.
        sockets := IdentitySet new.
        lock := Mutex new
    ]

    port: anInteger [
        <category: 'configuring'>
        port := anInteger
    ]

    bindingAddress: numericHost [
        <category: 'configuring'>
        bindingAddress := numericHost
    ]

    onRequestRespond: aBlock [
        <category: 'configuring'>
        handler := aBlock
    ]

    delegate: anObject [
        <category: 'configuring'>
        handler := [:request | anObject handleRequest: request]
    ]

    timeout: secondsOrDuration [
        "How long a connection may be idle, and how long a whole request may take to arrive."
        <category: 'configuring'>
        timeout := secondsOrDuration
    ]

    maximumHeaderSize: byteCount [
        <category: 'configuring'>
        maximumHeaderSize := byteCount
    ]

    maximumEntitySize: byteCount [
        <category: 'configuring'>
        maximumEntitySize := byteCount
    ]

    maximumNumberOfConcurrentConnections: count [
        <category: 'configuring'>
        maximumConnections := count
    ]

    port [
        <category: 'accessing'>
        ^self isRunning ifTrue: [listener localPort] ifFalse: [port]
    ]

    timeout [
        <category: 'accessing'>
        ^timeout
    ]

    maximumHeaderSize [
        <category: 'accessing'>
        ^maximumHeaderSize
    ]

    maximumEntitySize [
        <category: 'accessing'>
        ^maximumEntitySize
    ]

    connectionCount [
        <category: 'accessing'>
        ^lock critical: [sockets size]
    ]

    start [
        <category: 'running'>
        self isRunning ifTrue: [^self].
        listener := Socket new listenOn: port backlogSize: 4096 interface: bindingAddress.
        acceptor := [[self isRunning] whileTrue: [self acceptOne]] forkNamed: 'HTTP server'
    ]

    stop [
        "Closes every connection. A handler that is running goes on to its end."
        <category: 'running'>
        self isRunning ifFalse: [^self].
        listener close.
        acceptor join.
        (lock critical: [sockets asArray]) do: [:each | each close]
    ]

    isRunning [
        <category: 'running'>
        ^listener notNil and: [listener isOpen]
    ]

    handleRequest: request [
        "I am my own delegate until I am given another."
        <category: 'running'>
        ^ZnResponse notFound: request uri
    ]

    respondTo: request [
        "What went wrong in the handler is for the log, and not for the client."
        <category: 'running'>
        ^[[| response |
           response := handler value: request.
           (response isKindOf: ZnResponse) ifTrue: [response] ifFalse: [self error: 'the handler must answer a ZnResponse']]
            on: HTTPError do: [:error | error response]]
            on: Error do: [:error | Runtime report: error. ZnResponse plain: 500]
    ]

    acceptOne [
        "When descriptors run out, clients wait in the system's queue."
        <category: 'private'>
        | socket |
        socket := [listener accept] on: NetworkError do: [:error | nil].
        socket ifNil: [^self isRunning ifTrue: [(Delay forMilliseconds: 20) wait]].
        (self connectionCount < maximumConnections and: [self forkFor: socket]) ifTrue: [^self].
        (HTTPConnection on: socket for: self) turnAway.
        self forget: socket
    ]

    forkFor: socket [
        "Answers false if the system has no thread to spare."
        <category: 'private'>
        | process |
        lock critical: [sockets add: socket].
        process := [[(HTTPConnection on: socket for: self) serve] ensure: [self forget: socket]] newProcess.
        ^[process resume. true] on: Error do: [:error | false]
    ]

    forget: socket [
        <category: 'private'>
        lock critical: [sockets remove: socket ifAbsent: []].
        socket close
    ]
]
