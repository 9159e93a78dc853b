Object subclass: Mutex [
    | semaphore owner |
    <comment: 'I let one process at a time into my critical sections. That process may enter again.'>
    <category: 'Processes-Synchronisation'>

    initialize [
        <category: 'initialization'>
        semaphore := Semaphore forMutualExclusion
    ]

    critical: aBlock [
        <category: 'mutual exclusion'>
        | process |
        process := Processor activeProcess.
        owner == process ifTrue: [^aBlock value].
        ^[semaphore wait. owner := process. aBlock value] ensure: [owner == process ifTrue: [self leave]]
    ]

    critical: aBlock ifLocked: lockedBlock [
        <category: 'mutual exclusion'>
        | process |
        process := Processor activeProcess.
        owner == process ifTrue: [^aBlock value].
        ^[(semaphore waitMilliseconds: 0) ifTrue: [owner := process. aBlock value] ifFalse: [lockedBlock value]]
            ensure: [owner == process ifTrue: [self leave]]
    ]

    isOwned [
        <category: 'testing'>
        ^owner notNil
    ]

    isOwnedByActiveProcess [
        <category: 'testing'>
        ^owner == Processor activeProcess
    ]

    enter [
        <category: 'private'>
        semaphore wait.
        owner := Processor activeProcess
    ]

    leave [
        <category: 'private'>
        owner := nil.
        semaphore signal
    ]
]
