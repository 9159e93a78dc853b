Object subclass: ProcessorScheduler [
    | hasReportedDeadlock |
    <comment: 'My only instance, Processor, knows which process is asking. The operating system does the scheduling.'>
    <category: 'Processes-Kernel'>
    <global: #Processor>

    activeProcess [
        <category: 'accessing'>
        ^Process current
    ]

    activePriority [
        <category: 'accessing'>
        ^self activeProcess priority
    ]

    processorCount [
        "Answers how many processes can run at the same instant."
        <category: 'accessing'>
        <runtime: 'processor_count' answers: #(SmallInteger)>
    ]

    yield [
        "Offers this processor to another thread. It promises nothing about how far that one gets."
        <category: 'changing state'>
        <runtime: 'yield' answers: #(self)>
    ]

    terminateActive [
        <category: 'changing state'>
        self activeProcess terminate
    ]

    lowestPriority [
        <category: 'priority names'>
        ^10
    ]

    systemBackgroundPriority [
        <category: 'priority names'>
        ^20
    ]

    userBackgroundPriority [
        <category: 'priority names'>
        ^30
    ]

    userSchedulingPriority [
        <category: 'priority names'>
        ^40
    ]

    userInterruptPriority [
        <category: 'priority names'>
        ^50
    ]

    lowIOPriority [
        <category: 'priority names'>
        ^60
    ]

    highIOPriority [
        <category: 'priority names'>
        ^70
    ]

    timingPriority [
        <category: 'priority names'>
        ^80
    ]

    highestPriority [
        <category: 'priority names'>
        ^80
    ]

    reportDeadlock [
        "Each waiting process is woken in turn to do this, and the last ends the program."
        <category: 'private'>
        Runtime deferInterrupts.
        hasReportedDeadlock ifNil: [Stdio stderr show: 'deadlock: every process is waiting, and none can signal'; lf].
        hasReportedDeadlock := true.
        Stdio stderr show: 'process ' , (Runtime currentProcess ifNil: ['main'] ifNotNil: [:each | each name asString]); lf.
        Runtime printBacktrace.
        self passOnDeadlock.
        Runtime exit: 1
    ]

    passOnDeadlock [
        <category: 'private'>
        <runtime: 'pass_on_deadlock' answers: #(self)>
    ]
]
