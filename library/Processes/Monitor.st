Mutex subclass: Monitor [
    | waiters namedWaiters |
    <comment: 'I am a Mutex whose owner can wait, letting others in until one of them signals. A wait may be for a
        named event. Each waiter has a Semaphore of its own, in a queue that only my owner touches.'>
    <category: 'Processes-Synchronisation'>

    initialize [
        <category: 'initialization'>
        super initialize.
        waiters := OrderedCollection new
    ]

    wait [
        <category: 'waiting'>
        self waitFor: nil
    ]

    waitFor: aSymbolOrNil [
        <category: 'waiting'>
        self waitFor: aSymbolOrNil maxMilliseconds: nil
    ]

    waitMaxMilliseconds: aNumberOrNil [
        <category: 'waiting'>
        self waitFor: nil maxMilliseconds: aNumberOrNil
    ]

    waitMaxSeconds: aNumber [
        <category: 'waiting'>
        self waitMaxMilliseconds: aNumber * 1000
    ]

    waitFor: aSymbolOrNil maxMilliseconds: aNumberOrNil [
        "I am entered again however the wait ends. A waiter that is unwound passes on the signal that it was given."
        <category: 'waiting'>
        | queue turn hasLeft hasWaited |
        queue := self queueFor: aSymbolOrNil.
        turn := Semaphore new.
        hasLeft := hasWaited := false.
        [[queue addLast: turn. self leave. hasLeft := true] valueUninterruptably.
         aNumberOrNil ifNil: [turn wait] ifNotNil: [turn waitMilliseconds: aNumberOrNil].
         hasWaited := true]
            ensure: [
                hasLeft ifTrue: [
                    self enter.
                    (aNumberOrNil isNil and: [hasWaited])
                        ifFalse: [queue remove: turn ifAbsent: [hasWaited ifFalse: [self wakeFirstOf: queue]]]]]
    ]

    waitUntil: aBlock [
        <category: 'waiting'>
        self waitUntil: aBlock for: nil
    ]

    waitUntil: aBlock for: aSymbolOrNil [
        <category: 'waiting'>
        [aBlock value] whileFalse: [self waitFor: aSymbolOrNil]
    ]

    waitWhile: aBlock [
        <category: 'waiting'>
        self waitWhile: aBlock for: nil
    ]

    waitWhile: aBlock for: aSymbolOrNil [
        <category: 'waiting'>
        [aBlock value] whileTrue: [self waitFor: aSymbolOrNil]
    ]

    signal [
        <category: 'signalling'>
        self signal: nil
    ]

    signal: aSymbolOrNil [
        "Wakes the longest waiter for that event or, if there is none, for any."
        <category: 'signalling'>
        | queue |
        queue := self queueFor: aSymbolOrNil.
        self wakeFirstOf: (queue isEmpty ifTrue: [waiters] ifFalse: [queue])
    ]

    signalAll [
        <category: 'signalling'>
        self signalAll: nil
    ]

    signalAll: aSymbolOrNil [
        <category: 'signalling'>
        self wakeAllOf: (self queueFor: aSymbolOrNil); wakeAllOf: waiters
    ]

    signalReallyAll [
        <category: 'signalling'>
        self signalAll.
        namedWaiters ifNotNil: [namedWaiters do: [:queue | self wakeAllOf: queue]]
    ]

    queueFor: aSymbolOrNil [
        <category: 'private'>
        self isOwnedByActiveProcess ifFalse: [^self error: 'Monitor access violation: not inside its critical:'].
        aSymbolOrNil ifNil: [^waiters].
        ^(namedWaiters ifNil: [namedWaiters := IdentityDictionary new]) at: aSymbolOrNil ifAbsentPut: [OrderedCollection new]
    ]

    wakeFirstOf: queue [
        <category: 'private'>
        queue ifNotEmpty: [[queue removeFirst signal] valueUninterruptably]
    ]

    wakeAllOf: queue [
        <category: 'private'>
        queue size timesRepeat: [self wakeFirstOf: queue]
    ]
]
