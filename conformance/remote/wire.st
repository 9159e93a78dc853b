Checks subclass: WireChecks [
    | random |
    run [
        random := Random seed: 2024.
        self listening; greetings; headers; bodies; fuzzRequests; fuzzReplies.
        self connect; show: 'still serving' as: [bank echo: 1].
        peer close
    ]

    listening [
        | file |
        file := (path , '.file') asFileReference writeStreamDo: [:out | out nextPutAll: 'precious']; yourself.
        self show: 'in use' as: [[RemoteServer on: path offering: nil] on: NetworkError do: [:error | #refused]].
        self show: 'a file' as: [[RemoteServer on: file fullName offering: nil] on: NetworkError do: [:error | file contents]]
    ]

    greetings [
        self show: 'no greeting' as: [self meet: 'HTTP/1.1 400' utf8Encoded].
        self show: 'other version' as: [self meet: 'STRO' utf8Encoded , #[0 0 0 2]].
        #(#[] #[83 84 82 79 0 0 0 1 0 0 0 9 63]) do: [:stalling |
            self show: 'stalled' as: [
                | stream |
                stream := (SocketStream openConnectionToPath: path , '.impatient') binary; yourself.
                [stream nextPutAll: stalling; flush; upToEnd. #dropped] on: ConnectionClosed do: [:error | #dropped]]]
    ]

    headers [
        #(#[255 255 255 255] #[0 0 0 0] #[0 0 0 9 63] #[0 0 0 1 120] #[0 0 0 4 63 1 0 0] #[0 0 0 5 63 1 0 1 99]
          #[0 0 0 4 61 1 0 100] #[0 0 0 3 45 0 1] #[0 0 0 11 61 255 255 255 255 255 255 255 255 255 255]) do: [:bytes |
            self show: 'header' as: [self meet: 'STRO' utf8Encoded , #[0 0 0 1] , bytes]]
    ]

    bodies [
        #(#[] #[120] #[78 78] #[79 1 255 255 255 255 7] #[79 99 0] #[61 1] #[82 1] #[83 1 255] #[83 9] #[68 1 0]
          #[67 128 128 128 1] #[76 2 49 101] #[79 5 1 78 78 78] #[79 0 6 83 121 109 98 111 108 0 0]) do: [:bytes |
            self show: 'body' as: [self resultOfReply: #[61 1 0 0] , bytes]].
        self show: 'failure' as: [self resultOfReply: #[33 1 0 0 78]]
    ]

    fuzzRequests [
        "After each, the server answers the next request or closes the connection."
        | valid ping wire closings |
        valid := #[63 1 0 1 1] , (RemoteEncoder new encode: (Message selector: #parcelOf: argument: self sample)).
        ping := #[63 77 0 1 1] , (RemoteEncoder new encode: (Message selector: #globalAt: argument: #Motto)).
        closings := 0.
        500 timesRepeat: [
            wire ifNil: [wire := (RemoteWire on: (Socket new connectToPath: path)) greetWithin: 100].
            [wire send: (self mutate: valid) within: 100; send: ping within: 100.
             [((wire receiveWithin: 100) first: 2) = #[61 77]] whileFalse]
                on: ConnectionClosed do: [:error | wire close. wire := nil. closings := closings + 1]].
        wire ifNotNil: [wire close].
        self show: 'fuzzed requests' as: [closings between: 1 and: 250]
    ]

    fuzzReplies [
        | valid outcomes |
        valid := {#[61 1 0 0] , (RemoteEncoder new encode: self sample).
                  #[33 1 0 0] , (RemoteEncoder new encode: (RemoteFailure describe: (ZeroDivide dividend: 3)))}.
        outcomes := (1 to: 200) collect: [:each |
            [self resultOfReply: (self mutate: (valid atWrap: each)). #result] on: Error do: [:error | error class name]].
        self show: 'fuzzed replies' as: [
            (outcomes includesAll: #(#result #RemoteError #ConnectionClosed)) and: [(outcomes includes: #ConnectionTimedOut) not]]
    ]

    sample [
        ^{1. -70000. 1 << 70. 2.5. $é. 'text'. #[1 2]. 1 / 3. Money cents: 2. RemoteParcel with: (Dictionary new at: 1 put: 2; yourself)}
    ]

    mutate: bytes [
        ^(1 to: (random nextInt: 3)) inject: bytes into: [:old :each |
            | index |
            index := random nextInt: old size.
            (old first: index - 1) , (ByteArray withAll: ((2 to: (random nextInt: 3)) collect: [:byte | (random nextInt: 256) - 1]))
                , (old allButFirst: index)]
    ]

    meet: bytes [
        "Answers why a connection closes when the other end sends these bytes and no more."
        ^self against: [:stream | stream nextPutAll: bytes; flush] do: [:connection | connection waitUntilClosed]
    ]

    resultOfReply: bytes [
        ^self
            against: [:stream |
                stream nextPutAll: (stream next: 8); flush.
                stream next: stream uint32.
                stream uint32: bytes size; nextPutAll: bytes; flush]
            do: [:connection | connection root]
    ]

    against: serverBlock do: clientBlock [
        | name listener server |
        name := path , '.fake'.
        listener := Socket new listenOnPath: name.
        server := [
            | stream |
            stream := listener accept stream binary; yourself.
            [serverBlock value: stream. stream socket closeOutput. stream upToEnd] on: ConnectionClosed do: [:error | nil].
            stream socket close] fork.
        ^[RemoteConnection toPath: name do: clientBlock] ensure: [server join. listener close. name asFileReference delete]
    ]
]
