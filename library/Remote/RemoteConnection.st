Object subclass: RemoteConnection [
    | wire tables services timeout lock writeLock calls lastSerial requestCount closeReason closed |
    <comment: 'I join this program to another, as equals: each can hold references to the other''s objects. Any number
        of processes may use me. A process of mine reads what arrives, and keeps the program from ending until I close.'>
    <category: 'Remote-Core'>

    RemoteConnection class >> toPath: aString [
        "Answers a connection to the RemoteServer that listens there."
        <category: 'instance creation'>
        ^self toPath: aString offering: nil
    ]

    RemoteConnection class >> toPath: aString offering: anObject [
        "anObject is the root that the server sees."
        <category: 'instance creation'>
        ^self on: (Socket new connectToPath: aString) offering: anObject timeout: Socket standardTimeout
    ]

    RemoteConnection class >> toPath: aString do: aBlock [
        "Answers the value of aBlock for a connection, which is then closed."
        <category: 'instance creation'>
        | connection |
        connection := self toPath: aString.
        ^[aBlock value: connection] ensure: [connection close]
    ]

    RemoteConnection class >> current [
        "Answers the connection whose message this process is answering, or nil."
        <category: 'accessing'>
        ^RemoteRequest current ifNotNil: [:request | request connection]
    ]

    RemoteConnection class >> on: aSocket offering: anObject timeout: secondsOrDuration [
        <category: 'private'>
        ^[self basicNew setSocket: aSocket root: anObject timeout: secondsOrDuration; start] ifCurtailed: [aSocket close]
    ]

    root [
        "Answers the object that the other program offers."
        <category: 'finding objects'>
        ^self ask: #root with: #()
    ]

    at: aSymbol [
        "Answers a global or class of the other program."
        <category: 'finding objects'>
        ^self ask: #globalAt: with: {aSymbol asSymbol}
    ]

    transcript [
        <category: 'finding objects'>
        ^self ask: #transcript with: #()
    ]

    fileAt: aString [
        "Answers a FileReference of the other program."
        <category: 'finding objects'>
        ^self ask: #fileAt: with: {aString}
    ]

    timeout [
        <category: 'accessing'>
        ^timeout
    ]

    timeout: secondsOrDuration [
        "Limits each wait for the other program. nil means no limit."
        <category: 'accessing'>
        timeout := secondsOrDuration
    ]

    exportCount [
        "Answers how many objects here the other program keeps alive."
        <category: 'accessing'>
        ^tables exportCount
    ]

    releaseUnused [
        "Collects garbage, and lets the other program free what this one no longer refers to."
        <category: 'accessing'>
        Smalltalk garbageCollect.
        self write: [self sendReleases]
    ]

    close [
        <category: 'closing'>
        self closeBecause: 'it was closed at this end'
    ]

    isOpen [
        <category: 'closing'>
        ^closeReason isNil
    ]

    waitUntilClosed [
        "Answers a String that says why."
        <category: 'closing'>
        closed wait.
        ^closeReason
    ]

    tables [
        <category: 'private'>
        ^tables
    ]

    ask: aSymbol with: arguments [
        <category: 'private'>
        ^services doesNotUnderstand: (Message selector: aSymbol arguments: arguments)
    ]

    transfer: anObject as: aReference thenDo: aBlock [
        "Evaluates aBlock with the object's new place. If I cannot know whether it has arrived, I close, so that no
         reference leads to a second copy."
        <category: 'private'>
        | parcel isKnown |
        parcel := RemoteParcel with: anObject.
        isKnown := false.
        [[| number |
          number := self ask: #adopt:as: with: {parcel. aReference}.
          [aBlock value: (tables import: number). isKnown := true] valueUninterruptably]
            on: Error - ConnectionTimedOut do: [:error | isKnown := true. error pass]]
            ensure: [isKnown ifFalse: [self closeBecause: 'a move was interrupted']]
    ]

    register: aCall during: aBlock [
        <category: 'private'>
        | serial |
        ^[lock critical: [
            self isOpen ifFalse: [self signalClosed].
            calls at: (serial := lastSerial := lastSerial + 1) put: aCall].
          aBlock value: serial]
            ensure: [
                lock critical: [calls removeKey: serial ifAbsent: []].
                aCall turnAwayRequests]
    ]

    send: aFrame [
        <category: 'private'>
        self write: [
            wire send: (aFrame bytesUsing: tables) within: timeout.
            tables isSweepDue ifTrue: [self sendReleases]]
    ]

    reply: aFrame [
        "If the sender has gone, nobody is waiting."
        <category: 'private'>
        [self send: aFrame] on: ConnectionClosed do: [:error | nil]
    ]

    write: aBlock [
        "Numbers are looked up and released under the lock that orders the messages, so none follows its own release."
        <category: 'private'>
        [writeLock critical: [aBlock valueUninterruptably]]
            on: NetworkError do: [:error | self closeBecause: error messageText; signalClosed]
    ]

    sendReleases [
        <category: 'private'>
        tables sweep readStream in: [:unused |
            [unused atEnd] whileFalse: [
                | output |
                output := RemoteOutput new tag: $-; yourself.
                (unused next: 10000) do: [:each | output count: each key; count: each value].
                wire send: output contents within: timeout]]
    ]

    start [
        <category: 'private'>
        wire greetWithin: timeout.
        [[[self receive] repeat] on: Error do: [:error | self closeBecause: error messageText]] forkNamed: 'remote objects'
    ]

    receive [
        <category: 'private'>
        | input kind |
        wire awaitMessage.
        input := RemoteInput on: (wire receiveWithin: timeout).
        (kind := input tag) = $-
            ifTrue: [[input remaining > 0] whileTrue: [tables release: input count count: input count]]
            ifFalse: [self route: (RemoteFrame kind: kind from: input tables: tables)]
    ]

    route: aFrame [
        "A reply that nobody awaits any more is dropped."
        <category: 'private'>
        lock critical: [calls at: aFrame awaitedSerial ifPresent: [:call | ^call receive: aFrame]].
        aFrame isRequest ifFalse: [^self].
        (lock critical: [requestCount < self requestLimit and: [requestCount := requestCount + 1. true]])
            ifTrue: [[[self serve: aFrame] ensure: [lock critical: [requestCount := requestCount - 1]]] forkNamed: 'remote request']
            ifFalse: [self reply: (aFrame failure: (RemoteError new messageText: 'too many messages are in progress'; yourself))]
    ]

    serve: aFrame [
        "A request that belongs to a call which has been given up is unwound, like that call's process."
        <category: 'private'>
        aFrame awaitedSerial = 0 ifTrue: [(RemoteRequest on: self frame: aFrame) serve] ifFalse: [self reply: aFrame unwinding]
    ]

    requestLimit [
        <category: 'private'>
        ^1000
    ]

    closeBecause: aString [
        <category: 'private'>
        [lock critical: [
            closeReason ifNil: [
                closeReason := aString.
                calls do: [:each | each receive: nil]]].
         wire close.
         tables releaseAll.
         closed openForEver] valueUninterruptably
    ]

    signalClosed [
        <category: 'private'>
        ^ConnectionClosed signal: 'the connection is lost: ' , closeReason
    ]

    setSocket: aSocket root: anObject timeout: secondsOrDuration [
        <category: 'private'>
        wire := RemoteWire on: aSocket.
        timeout := secondsOrDuration.
        lock := Mutex new.
        writeLock := Mutex new.
        closed := Semaphore new.
        calls := Dictionary new.
        lastSerial := requestCount := 0.
        tables := RemoteTables on: self services: (RemoteServices on: self offering: anObject).
        services := (tables import: 0) reference
    ]
]
