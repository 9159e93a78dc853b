Object subclass: RemoteRequest [
    | connection frame outer exitBlock |
    <comment: 'I am a message from another program that a process here is answering. However that ends, the sender gets
        a reply. outer is the request that the process was serving before me.'>
    <category: 'Remote-Private'>

    RemoteRequest class >> on: aConnection frame: aFrame [
        <category: 'instance creation'>
        ^self basicNew setConnection: aConnection frame: aFrame
    ]

    RemoteRequest class >> current [
        <category: 'accessing'>
        ^Processor activeProcess localAt: self ifAbsent: [nil]
    ]

    connection [
        <category: 'accessing'>
        ^connection
    ]

    serial [
        <category: 'accessing'>
        ^frame serial
    ]

    innermostOn: aConnection [
        <category: 'accessing'>
        ^aConnection == connection ifTrue: [self] ifFalse: [outer ifNotNil: [outer innermostOn: aConnection]]
    ]

    serve [
        <category: 'serving'>
        | reply |
        outer := RemoteRequest current.
        [Processor activeProcess localAt: RemoteRequest put: self.
         reply := self evaluate]
            ensure: [
                Processor activeProcess localAt: RemoteRequest put: outer.
                connection reply: (reply ifNil: [frame unwinding])]
    ]

    unwind [
        "The sender has left, as by a ^ from its block. It does not come back."
        <category: 'serving'>
        exitBlock value
    ]

    evaluate [
        <category: 'private'>
        | exception |
        exitBlock := [^nil].
        exception := [^frame answer: (frame receiver doesNotUnderstand: self message)]
            on: Error , UnhandledError do: [:error | error].
        ^frame failure: ((exception isKindOf: UnhandledError) ifTrue: [exception exception] ifFalse: [exception])
    ]

    message [
        <category: 'private'>
        | message |
        message := frame contents.
        (message class == Message and: [message selector class == Symbol and: [message arguments class == Array]])
            ifFalse: [RemoteError signal: 'a malformed message requests nothing'].
        ^message
    ]

    setConnection: aConnection frame: aFrame [
        <category: 'private'>
        connection := aConnection.
        frame := aFrame
    ]
]
