Checks subclass: KillingChecks [
    | executable server |
    executable: aString [ executable := aString ]

    run [
        "Each server replaces the socket that the last one has left."
        | account waiters |
        self connectToDoomedServer.
        waiters := (1 to: 3) collect: [:each | [[bank waitAtGate] on: ConnectionClosed do: [:error | #woken]] fork].
        self show: 'killed while answering' as: [bank bytes: 8000000].
        self show: 'other waiters' as: [waiters collect: [:each | each join]].
        self connectToDoomedServer.
        account := (peer at: #Account) new ballast: 8000000.
        self show: 'killed while giving' as: [account moveHere].
        self show: 'not here' as: [account isHere].
        self connectToDoomedServer.
        account := (RemoteReference to: Account new) deposit: 9; ballast: 8000000.
        self show: 'killed while taking' as: [[account moveOver: peer] on: ConnectionClosed do: [:error | #lost]].
        self show: 'still here' as: [{account isHere. account deposit: 1. account isWhole}].
        server wait.
        self show: 'nobody there' as: [[self connect] on: ConnectionRefused do: [:error | #refused]]
    ]

    connectToDoomedServer [
        "A relay kills the server once a megabyte has passed either way."
        | name listener |
        server ifNotNil: [server wait].
        server := Main start: executable at: path.
        name := path , '.relay'.
        listener := Socket new listenOnPath: name.
        [| near far |
         near := listener accept.
         listener close.
         far := Socket new connectToPath: path.
         [self relayFrom: near to: far] fork.
         self relayFrom: far to: near] fork.
        self connectTo: name.
        name asFileReference delete
    ]

    relayFrom: source to: sink [
        | buffer count total |
        buffer := ByteArray new: 65536.
        total := 0.
        [[total < 1000000 and: [(count := source receiveDataInto: buffer) > 0]] whileTrue: [
            sink sendData: (buffer first: count).
            total := total + count].
         total < 1000000 ifFalse: [server kill].
         sink closeOutput]
            on: ConnectionClosed do: [:error | nil].
        total < 1000000 ifFalse: [source close]
    ]
]
