Object subclass: Semaphore [
    | state isLock |
    <comment: 'I count signals. A wait takes one, and blocks until there is one to take; waiters are served in order.
        What a process did before a signal is seen by the one whose wait takes it. The runtime keeps my count in
        state, a ByteArray.'>
    <category: 'Processes-Synchronisation'>

    Semaphore class >> forMutualExclusion [
        <category: 'instance creation'>
        ^self new beLock; signal
    ]

    initialize [
        <category: 'initialization'>
        state := ByteArray new: 24
    ]

    signal [
        <category: 'communication'>
        self signalIn: state
    ]

    signalAll [
        "Wakes every process that is waiting now."
        <category: 'communication'>
        self size timesRepeat: [self signal]
    ]

    openForEver [
        "Lets every wait through, from now on."
        <category: 'communication'>
        self openIn: state
    ]

    wait [
        <category: 'communication'>
        (isLock ifNil: [self waitIn: state milliseconds: nil] ifNotNil: [self acquireIn: state])
            ifNil: [Processor reportDeadlock]
    ]

    waitMilliseconds: aNumber [
        "Answers whether a signal came in time."
        <category: 'communication'>
        ^(self waitIn: state milliseconds: aNumber asFloat) == true
    ]

    waitTimeoutMilliseconds: aNumber [
        "Answers whether the time ran out."
        <category: 'communication'>
        ^(self waitMilliseconds: aNumber) not
    ]

    waitTimeoutMSecs: aNumber [
        <category: 'communication'>
        ^self waitTimeoutMilliseconds: aNumber
    ]

    waitTimeoutSeconds: aNumber [
        <category: 'communication'>
        ^self waitTimeoutMilliseconds: aNumber * 1000
    ]

    wait: aDuration [
        "Answers whether the time ran out."
        <category: 'communication'>
        ^self waitTimeoutMilliseconds: aDuration asDelay milliseconds
    ]

    wait: aDuration onCompletion: completionBlock onTimeout: timeoutBlock [
        <category: 'communication'>
        ^(self wait: aDuration) ifTrue: [timeoutBlock value] ifFalse: [completionBlock value]
    ]

    waitTimeoutMilliseconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [
        <category: 'communication'>
        ^(self waitTimeoutMilliseconds: aNumber) ifTrue: [timeoutBlock value] ifFalse: [completionBlock value]
    ]

    waitTimeoutSeconds: aNumber onCompletion: completionBlock onTimeout: timeoutBlock [
        <category: 'communication'>
        ^(self waitTimeoutSeconds: aNumber) ifTrue: [timeoutBlock value] ifFalse: [completionBlock value]
    ]

    consumeAllSignals [
        <category: 'communication'>
        self excessSignals timesRepeat: [self waitMilliseconds: 0]
    ]

    critical: aBlock [
        "Answers the value of aBlock, evaluated between a wait and a signal. Termination arrives only at the start of
         a method or the turn of a loop, so it cannot come between the wait and the assignment."
        <category: 'mutual exclusion'>
        | isHeld |
        self beLock.
        isHeld := false.
        ^[self wait. isHeld := true. aBlock value] ensure: [isHeld ifTrue: [self signal]]
    ]

    critical: aBlock ifLocked: lockedBlock [
        <category: 'mutual exclusion'>
        | isHeld |
        self beLock.
        isHeld := false.
        ^[(isHeld := self waitMilliseconds: 0) ifTrue: [aBlock value] ifFalse: [lockedBlock value]]
            ensure: [isHeld ifTrue: [self signal]]
    ]

    excessSignals [
        <category: 'accessing'>
        ^(self countIn: state) max: 0
    ]

    size [
        "Answers how many processes are waiting."
        <category: 'accessing'>
        ^(self countIn: state) negated max: 0
    ]

    isEmpty [
        <category: 'testing'>
        ^self size = 0
    ]

    isSignaled [
        <category: 'testing'>
        ^self excessSignals > 0
    ]

    postCopy [
        <category: 'copying'>
        | signals |
        signals := self excessSignals.
        self initialize.
        signals = SmallInteger maxVal ifTrue: [self openForEver] ifFalse: [signals timesRepeat: [self signal]]
    ]

    beLock [
        "From now on a brief waiter may be overtaken, and a snapshot releases me if I am held."
        <category: 'private'>
        isLock ifNil: [isLock := true]
    ]

    signalWhenEphemeronsFire [
        <category: 'private'>
        self listenIn: state
    ]

    waitIn: bytes milliseconds: aFloatOrNil [
        <category: 'primitives'>
        <runtime: 'semaphore_wait' answers: #(Boolean nil)>
        ^self primitiveFailed
    ]

    acquireIn: bytes [
        <category: 'primitives'>
        <runtime: 'semaphore_acquire' answers: #(Boolean nil)>
        ^self primitiveFailed
    ]

    signalIn: bytes [
        <category: 'primitives'>
        <runtime: 'semaphore_signal' answers: #(self)>
        ^self primitiveFailed
    ]

    openIn: bytes [
        <category: 'primitives'>
        <runtime: 'semaphore_open' answers: #(self)>
        ^self primitiveFailed
    ]

    countIn: bytes [
        <category: 'primitives'>
        <runtime: 'semaphore_count' answers: #(SmallInteger)>
        ^self primitiveFailed
    ]

    listenIn: bytes [
        <category: 'primitives'>
        <runtime: 'listen_for_ephemerons' answers: #(self)>
        ^self primitiveFailed
    ]
]
