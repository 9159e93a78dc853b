Object subclass: RemoteHome [
    | object isHeld monitor users mover hasLeft |
    <comment: 'I am the place of a RemoteReference whose object is in this program. I know which processes are sending
        to it, so that it moves only between messages: a move waits for them, and new senders wait for the move.'>
    <category: 'Remote-Private'>

    RemoteHome class >> of: anObject [
        <category: 'instance creation'>
        ^self basicNew setObject: anObject
    ]

    beHeld [
        "This program holds the reference, and not the object."
        <category: 'accessing'>
        isHeld := true
    ]

    arrivalOf: aReference [
        "Answers what this program gets when another sends it the reference."
        <category: 'accessing'>
        ^isHeld ifTrue: [aReference] ifFalse: [object]
    ]

    numberOn: aConnection [
        <category: 'accessing'>
        ^nil
    ]

    deliver: aMessage for: aReference [
        <category: 'sending'>
        | answer |
        answer := self use: [aMessage sendTo: object] ifGone: [^aReference remotePlace deliver: aMessage for: aReference].
        ^(answer == object and: [(RemoteCopying isValue: answer) not]) ifTrue: [aReference] ifFalse: [answer]
    ]

    copyFor: aReference [
        <category: 'moving'>
        ^self use: [object copy] ifGone: [aReference copyHere]
    ]

    fetch: aReference [
        <category: 'moving'>
    ]

    move: aReference over: aConnection [
        <category: 'moving'>
        | process hasMoved |
        process := Processor activeProcess.
        hasMoved := [
            monitor critical: [self claimFor: process by: (Deadline after: aConnection timeout)].
            hasLeft not and: [
                aConnection transfer: object as: aReference thenDo: [:import |
                    aReference remotePlace: (import reference: aReference).
                    hasLeft := true].
                true]]
            ensure: [monitor critical: [mover == process ifTrue: [mover := nil. monitor signalAll]]].
        hasMoved ifFalse: [aReference moveOver: aConnection]
    ]

    use: aBlock ifGone: goneBlock [
        <category: 'private'>
        | process isUser |
        process := Processor activeProcess.
        isUser := false.
        [monitor critical: [
            monitor waitUntil: [mover isNil or: [mover == process or: [users includes: process]]].
            hasLeft ifFalse: [users add: process. isUser := true]].
         isUser ifTrue: [^aBlock value]]
            ensure: [
                isUser ifTrue: [monitor critical: [users remove: process. mover ifNotNil: [monitor signalAll]]]].
        ^goneBlock value
    ]

    claimFor: process by: aDeadline [
        <category: 'private'>
        (users includes: process) ifTrue: [RemoteError signal: 'an object cannot move while it answers the process that moves it'].
        self waitUntil: [mover isNil] by: aDeadline.
        mover := process.
        self waitUntil: [users isEmpty] by: aDeadline
    ]

    waitUntil: aBlock by: aDeadline [
        <category: 'private'>
        [aBlock value] whileFalse: [
            aDeadline hasPassed ifTrue: [RemoteError signal: 'the object stayed too busy to move'].
            monitor waitMaxMilliseconds: (aDeadline millisecondsLeftUpTo: 1000) + 1]
    ]

    setObject: anObject [
        <category: 'private'>
        object := anObject.
        isHeld := hasLeft := false.
        monitor := Monitor new.
        users := OrderedCollection new: 2
    ]
]
