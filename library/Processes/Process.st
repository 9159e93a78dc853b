Object subclass: Process [
    | block name priority result hasStarted ended isDaemon isTerminating isUnwinding isSuspended resumption timeout
      locals observer |
    <comment: 'I evaluate a block on a thread of my own, in parallel with every other process. Another process
        terminates, suspends or times me out by setting a flag and interrupting me; I act on it myself, at my next
        poll or wait.'>
    <category: 'Processes-Kernel'>

    Process class >> on: aBlock [
        <category: 'instance creation'>
        ^self new setBlock: aBlock
    ]

    Process class >> current [
        <category: 'accessing'>
        ^Runtime currentProcess ifNil: [self new becomeMain]
    ]

    initialize [
        <category: 'initialization'>
        Runtime currentProcess ifNil: [priority := Processor userSchedulingPriority] ifNotNil: [:parent | self inheritFrom: parent].
        hasStarted := isDaemon := isTerminating := isUnwinding := isSuspended := false.
        ended := Semaphore new.
        resumption := Semaphore new
    ]

    name [
        <category: 'accessing'>
        ^name ifNil: ['unnamed']
    ]

    name: aString [
        <category: 'accessing'>
        name := aString
    ]

    priority [
        <category: 'accessing'>
        ^priority
    ]

    priority: anInteger [
        "A priority is a hint. It never keeps another process from running."
        <category: 'accessing'>
        (anInteger between: Processor lowestPriority and: Processor highestPriority)
            ifFalse: [^self error: 'Invalid priority: ' , anInteger printString].
        priority := anInteger
    ]

    isActiveProcess [
        <category: 'testing'>
        ^self == Runtime currentProcess
    ]

    isSuspended [
        <category: 'testing'>
        ^self isTerminated not and: [isSuspended or: [hasStarted not]]
    ]

    isTerminated [
        <category: 'testing'>
        ^ended isSignaled
    ]

    isTerminating [
        <category: 'testing'>
        ^isTerminating
    ]

    isWaiting [
        "Answers whether I am blocked on a Semaphore or a Delay."
        <category: 'testing'>
        ^self activity = 2
    ]

    resume [
        "Starts me, or lets me go on after suspend."
        <category: 'changing state'>
        [self claimStart
            ifTrue: [self startThread]
            ifFalse: [
                isSuspended := false.
                resumption signal]] valueUninterruptably
    ]

    suspend [
        "Holds me still until resume. A wait that I was in goes on after that."
        <category: 'changing state'>
        hasStarted ifFalse: [^self].
        isSuspended := true.
        self isActiveProcess ifTrue: [^self handleSuspension].
        self interrupt.
        [isSuspended and: [self isRunning]] whileTrue: [Processor yield]
    ]

    terminate [
        "Unwinds me, and returns when my ensure: blocks have run. It does not wait for a call to the system, such as a
         read: I end when that returns."
        <category: 'changing state'>
        self isActiveProcess ifTrue: [^self unwind].
        [isTerminating := true.
         self claimStart ifTrue: [ended openForEver] ifFalse: [self interrupt]] valueUninterruptably.
        ((ended waitMilliseconds: 100) or: [self isInSystem]) ifFalse: [ended wait]
    ]

    join [
        "Waits until I have ended. Answers the value of my block, or nil if I did not get to its end."
        <category: 'waiting'>
        ended wait.
        ^result
    ]

    localAt: key ifAbsent: aBlock [
        <category: 'process-local variables'>
        ^locals ifNil: [aBlock value] ifNotNil: [locals at: key ifAbsent: aBlock]
    ]

    localAt: key put: anObject [
        <category: 'process-local variables'>
        ^(locals ifNil: [locals := IdentityDictionary new]) at: key put: anObject
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        name ifNotNil: [aStream nextPut: $(; nextPutAll: name asString; nextPut: $)]
    ]

    shallowCopy [
        <category: 'copying'>
        ^self shouldNotImplement
    ]

    beDaemon [
        "A daemon serves the library, and is no party to a deadlock."
        <category: 'private'>
        isDaemon := true
    ]

    inheritFrom: parent [
        <category: 'private'>
        priority := parent priority
    ]

    becomeMain [
        <category: 'private'>
        name := 'main'.
        hasStarted := true.
        Runtime currentProcess: self.
        self adoptAsDaemon: false
    ]

    claimStart [
        "Answers true to one caller only."
        <category: 'private'>
        ^Runtime critical: [hasStarted not and: [hasStarted := true]]
    ]

    run [
        "The whole life of my thread. Interrupts are deferred except within my block."
        <category: 'private'>
        self adoptAsDaemon: isDaemon.
        Runtime runAsProcess: [
            Runtime allowInterrupts.
            self handleInterrupts.
            result := block value.
            Runtime deferInterrupts].
        Runtime reportErrorsIn: [self finish]
    ]

    finish [
        <category: 'private'>
        block := locals := nil.
        ended openForEver.
        observer ifNotNil: [observer signal]
    ]

    signalAtEnd: aSemaphore [
        "Once I have started, aSemaphore is signalled when I end, whatever ends me."
        <category: 'private'>
        observer := aSemaphore
    ]

    handleInterrupts [
        <category: 'private'>
        (isTerminating and: [isUnwinding not]) ifTrue: [self unwind].
        self handleSuspension.
        timeout ifNotNil: [timeout leaveIfExpired]
    ]

    handleSuspension [
        <category: 'private'>
        [isSuspended and: [isTerminating not]] whileTrue: [resumption wait]
    ]

    unwind [
        <category: 'private'>
        isUnwinding := isTerminating := true.
        ExceptionHandler current ifNotNil: [Runtime endProcess]
    ]

    timeout [
        "Answers the innermost Timeout that I am running under, or nil."
        <category: 'private'>
        ^timeout
    ]

    timeout: aTimeout [
        <category: 'private'>
        timeout := aTimeout
    ]

    isRunning [
        <category: 'private'>
        ^self activity = 1
    ]

    isInSystem [
        <category: 'private'>
        ^self activity = 3
    ]

    setBlock: aBlock [
        <category: 'private'>
        block := aBlock
    ]

    startThread [
        <category: 'primitives'>
        <runtime: 'start_process' answers: #(self)>
        self finish.
        ^self error: 'the system cannot create another thread'
    ]

    adoptAsDaemon: aBoolean [
        <category: 'primitives'>
        <runtime: 'adopt_process' answers: #(self)>
    ]

    interrupt [
        <category: 'primitives'>
        <runtime: 'interrupt_process' answers: #(self)>
    ]

    activity [
        <category: 'primitives'>
        <runtime: 'process_activity' answers: #(SmallInteger)>
    ]
]
