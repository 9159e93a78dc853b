Object subclass: RemoteServer [
    | root timeout connectedBlock listener file acceptor lock sockets |
    <comment: 'I accept RemoteConnections on a Unix socket that only my user can open, and keep the program from ending
        until I stop.'>
    <category: 'Remote-Core'>

    RemoteServer class >> on: aString offering: anObject [
        "Answers a server that is listening."
        <category: 'instance creation'>
        ^self new root: anObject; listenOn: aString
    ]

    initialize [
        <category: 'initialization'>
        timeout := Socket standardTimeout.
        connectedBlock := [:connection | ].
        lock := Mutex new.
        sockets := IdentitySet new
    ]

    root: anObject [
        "Sets what each connection's root answers at the other end."
        <category: 'accessing'>
        root := anObject
    ]

    timeout: secondsOrDuration [
        "Sets the time-out of new connections."
        <category: 'accessing'>
        timeout := secondsOrDuration
    ]

    whenConnectedDo: aBlock [
        "aBlock gets each new connection, in a process of its own."
        <category: 'accessing'>
        connectedBlock := aBlock
    ]

    listenOn: aString [
        "The socket's file goes when I stop or the program ends. One that a killed server has left is replaced."
        <category: 'running'>
        listener ifNotNil: [^self error: 'this server has been started already'].
        listener := RemoteListener new listenOnPath: aString.
        file := aString asFileReference asAbsolute.
        Runtime beforeExit: [self stopListening].
        acceptor := [[listener isOpen] whileTrue: [self acceptOne]] forkNamed: 'remote server'
    ]

    stop [
        "Closes every connection."
        <category: 'running'>
        listener ifNil: [^self].
        self stopListening.
        acceptor join.
        (lock critical: [sockets asArray]) do: [:each | each close]
    ]

    stopListening [
        <category: 'private'>
        lock critical: [listener isOpen ifTrue: [[file ensureDelete] ensure: [listener close]]]
    ]

    acceptOne [
        "When descriptors or threads run out, clients wait in the system's queue."
        <category: 'private'>
        | socket |
        [socket := listener accept.
         lock critical: [sockets add: socket].
         [[self serve: socket] ensure: [self forget: socket]] forkNamed: 'remote connection']
            on: Error do: [:error |
                socket ifNotNil: [self forget: socket].
                listener isOpen ifTrue: [(Delay forMilliseconds: 20) wait]]
    ]

    serve: aSocket [
        "A client that fails to greet is told by the closing. One that leaves early is no fault of this program's."
        <category: 'private'>
        | connection |
        connection := [RemoteConnection on: aSocket offering: root timeout: timeout] on: NetworkError do: [:error | ^self].
        [connectedBlock value: connection] on: ConnectionClosed do: [:error | connection isOpen ifTrue: [error pass]].
        connection waitUntilClosed
    ]

    forget: aSocket [
        <category: 'private'>
        lock critical: [sockets remove: aSocket ifAbsent: []].
        aSocket close
    ]
]
