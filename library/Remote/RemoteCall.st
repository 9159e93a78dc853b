Object subclass: RemoteCall [
    | connection outer inbox arrivals |
    <comment: 'I am a message that a process has sent over a connection, and for whose answer it waits. Meanwhile that
        process serves the requests that the message leads to, so that a block runs where it would in one program.
        outer is the request from the same connection that the process was serving, if any.'>
    <category: 'Remote-Private'>

    RemoteCall class >> on: aConnection [
        <category: 'instance creation'>
        ^self basicNew setConnection: aConnection
    ]

    send: aMessage to: aReference [
        <category: 'sending'>
        | reply |
        reply := connection register: self during: [:serial |
            connection send: (RemoteFrame
                request: aMessage to: aReference serial: serial within: (outer ifNil: [0] ifNotNil: [outer serial])).
            self awaitReplyTo: aMessage].
        reply isFailure ifTrue: [^(RemoteFailure exceptionFrom: reply contents) signal].
        reply isUnwinding ifFalse: [^reply contents].
        outer ifNotNil: [outer unwind].
        ^RemoteError signal: 'the process that had #' , aMessage selector , ' ended without answering'
    ]

    receive: aFrame [
        "nil says that the connection has closed."
        <category: 'receiving'>
        inbox nextPut: aFrame.
        arrivals signal
    ]

    turnAwayRequests [
        "My process has stopped waiting, and nothing more will arrive."
        <category: 'receiving'>
        [inbox isEmpty] whileFalse: [
            inbox next ifNotNil: [:frame | frame isRequest ifTrue: [connection reply: frame unwinding]]]
    ]

    awaitReplyTo: aMessage [
        "If a request unwinds this process, the other program's ensure: blocks run before those outside me."
        <category: 'private'>
        | frame |
        [(frame := self nextFrameFor: aMessage) isRequest] whileTrue: [
            [(RemoteRequest on: connection frame: frame) serve]
                ifCurtailed: [[self awaitReplyTo: aMessage] on: NetworkError do: [:error | nil]]].
        ^frame
    ]

    nextFrameFor: aMessage [
        <category: 'private'>
        | deadline |
        deadline := Deadline after: connection timeout.
        [arrivals waitMilliseconds: (deadline millisecondsLeftUpTo: 60000) + 1] whileFalse: [
            deadline hasPassed ifTrue: [ConnectionTimedOut signal: 'no answer to #' , aMessage selector , ' came in time']].
        ^inbox next ifNil: [connection signalClosed]
    ]

    setConnection: aConnection [
        <category: 'private'>
        connection := aConnection.
        outer := RemoteRequest current ifNotNil: [:request | request innermostOn: aConnection].
        inbox := SharedQueue new.
        arrivals := Semaphore new
    ]
]
