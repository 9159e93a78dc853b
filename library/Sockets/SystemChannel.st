Object subclass: SystemChannel [
    | descriptor users isClosed lock |
    <comment: 'I own a descriptor that never blocks. I wait in short slices, so that terminate and time-outs reach a
        waiting process. Any process may close me: the descriptor goes only once nobody is using it, so that its number
        cannot come to mean another file meanwhile. The numbers in my methods are those of Linux.'>
    <category: 'Sockets-Support'>

    SystemChannel class >> onDescriptor: anInteger [
        <category: 'instance creation'>
        ^self new adopt: anInteger
    ]

    initialize [
        <category: 'initialization'>
        lock := Semaphore forMutualExclusion.
        users := 0.
        isClosed := false
    ]

    readInto: aByteArray startingAt: index by: aDeadline [
        "Answers how many bytes came, which is 0 only at the end."
        <category: 'transferring'>
        | place room |
        room := aByteArray size - index + 1.
        (index >= 1 and: [room >= 1]) ifFalse: [^SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: aByteArray size].
        place := (ExternalAddress on: aByteArray) + (index - 1).
        ^self attempt: 'receive' awaiting: self inputEvent by: aDeadline do: [:fd |
            self ffiCall: #(ssize_t read(int fd, void *place, size_t room)) library: LibC]
    ]

    write: count from: aByteArray within: timeout [
        "The time starts again whenever the other end takes something."
        <category: 'transferring'>
        | start written |
        count > aByteArray size ifTrue: [^SubscriptOutOfBounds signalFor: count lowerBound: 0 upperBound: aByteArray size].
        start := ExternalAddress on: aByteArray.
        written := 0.
        [written < count] whileTrue: [
            written := written + (self attempt: 'send' awaiting: self outputEvent by: (Deadline after: timeout) do: [:fd |
                self write: count - written at: start + written to: fd])]
    ]

    close [
        <category: 'closing'>
        | wasOpen |
        wasOpen := lock critical: [
            | open |
            open := self isOpen.
            open ifTrue: [users := users + 1].
            isClosed := true.
            open].
        wasOpen ifTrue: [[self wakeUsers] ensure: [self leave]]
    ]

    isOpen [
        <category: 'testing'>
        ^descriptor notNil and: [isClosed not]
    ]

    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        descriptor := nil.
        isClosed := true
    ]

    adopt: anInteger [
        <category: 'private'>
        descriptor := anInteger
    ]

    inputEvent [
        <category: 'private'>
        ^1
    ]

    outputEvent [
        <category: 'private'>
        ^4
    ]

    write: count at: place to: fd [
        <category: 'private'>
        ^self subclassResponsibility
    ]

    wakeUsers [
        "They notice at the end of their slice."
        <category: 'private'>
    ]

    withDescriptorDo: aBlock [
        <category: 'private'>
        | isUser |
        ^[lock critical: [(isUser := self isOpen) ifTrue: [users := users + 1]].
          isUser ifTrue: [aBlock value: descriptor] ifFalse: [ConnectionClosed signal: 'the connection is not open']]
            ensure: [isUser == true ifTrue: [self leave]]
    ]

    leave [
        <category: 'private'>
        (lock critical: [(users := users - 1) = 0 and: [isClosed]]) ifTrue: [LibC default close: descriptor]
    ]

    attempt: action awaiting: event by: aDeadline do: aBlock [
        "Answers what the system call in aBlock does, once that is neither EAGAIN nor EINTR."
        <category: 'private'>
        ^self withDescriptorDo: [:fd |
            | result |
            [(result := aBlock value: fd) < 0] whileTrue: [
                (LibC errno = 11 or: [LibC errno = 4]) ifFalse: [self failTo: action errno: LibC errno].
                (self await: event on: fd by: aDeadline) ifFalse: [ConnectionTimedOut signal: 'cannot ' , action , ': the time ran out']].
            result]
    ]

    await: event on: fd by: aDeadline [
        "Answers false if the deadline passes first."
        <category: 'private'>
        | request slice ready |
        request := ByteArray new: 8.
        request int32AtOffset: 0 put: fd; int16AtOffset: 4 put: event.
        [slice := aDeadline millisecondsLeftUpTo: 250.
         ready := self ffiCall: #(int poll(void *request, ulong 1, int slice)) library: LibC.
         isClosed ifTrue: [ConnectionClosed signal: 'the connection was closed'].
         ready > 0 or: [slice = 0]] whileFalse.
        ^ready > 0
    ]

    check: result toDo: action [
        <category: 'private'>
        ^result < 0 ifTrue: [self failTo: action errno: LibC errno] ifFalse: [result]
    ]

    failTo: action errno: number [
        <category: 'private'>
        ^(self errorClassFor: number) signal: 'cannot ' , action , ': ' , (LibC default strerror: number)
    ]

    errorClassFor: errno [
        <category: 'private'>
        (isClosed or: [#(32 "EPIPE" 104 "ECONNRESET" 107 "ENOTCONN") includes: errno]) ifTrue: [^ConnectionClosed].
        errno = 111 "ECONNREFUSED" ifTrue: [^ConnectionRefused].
        ^errno = 110 "ETIMEDOUT" ifTrue: [ConnectionTimedOut] ifFalse: [NetworkError]
    ]
]
