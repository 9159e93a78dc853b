Object subclass: Timeout [
    | outer hasExpired exitBlock |
    <comment: 'I stand for one running valueWithin:onTimeout:. A watchdog process sleeps for the time allowed, and then
        interrupts the process that I limit.'>
    <category: 'Processes-Private'>

    limit: aBlock to: aDelay ifExpired: expiredBlock [
        <category: 'evaluating'>
        | result |
        ^(self completes: [result := aBlock value] within: aDelay) ifTrue: [result] ifFalse: [expiredBlock value]
    ]

    leaveIfExpired [
        "Unwinds to the outermost time-out that has expired, if there is one."
        <category: 'evaluating'>
        outer ifNotNil: [outer leaveIfExpired].
        hasExpired ifTrue: [exitBlock value]
    ]

    completes: aBlock within: aDelay [
        <category: 'private'>
        | process finished |
        process := Processor activeProcess.
        finished := Semaphore new.
        outer := process timeout.
        hasExpired := false.
        exitBlock := [^false].
        [process timeout: self.
         [(self await: finished within: aDelay) ifFalse: [hasExpired := true. process interrupt]] fork.
         aBlock value]
            ensure: [process timeout: outer. finished signal].
        ^true
    ]

    await: finished within: aDelay [
        "Runs in the watchdog. Answers whether the semaphore is signalled in time."
        <category: 'private'>
        ^finished waitMilliseconds: aDelay milliseconds
    ]
]
