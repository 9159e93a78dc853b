Object subclass: UmbilicalDebugger [
    | halted lastNumber evaluations lock |
    <comment: 'I do what stc attach asks of the target, and answer text: I run evaluations, show stacks, and keep the
        HaltedProcesses, each under a number.'>
    <category: 'Umbilical'>

    initialize [
        <category: 'initialization'>
        halted := OrderedDictionary new.
        lastNumber := 0.
        evaluations := Dictionary new.
        lock := Semaphore forMutualExclusion
    ]

    halt: anException while: waitBlock telling: aBlock [
        "Returns only if the process is to end."
        <category: 'halting'>
        | entry number |
        entry := HaltedProcess at: anException.
        lock critical: [halted at: (number := (lastNumber := lastNumber + 1) printString) put: entry].
        [aBlock value: 'error ' , number , ' waits in ' , entry printString.
         entry waitWhile: waitBlock]
            ensure: [lock critical: [halted removeKey: number ifAbsent: []]]
    ]

    handle: kind with: texts [
        <category: 'requests'>
        kind = 'print' ifTrue: [^self run: texts then: [:value | value printStringLimitedTo: 100000]].
        kind = 'inspect' ifTrue: [^self run: texts then: [:value | UmbilicalInspector describe: value]].
        kind = 'run' ifTrue: [^self run: texts then: [:value | '']].
        kind = 'interrupt' ifTrue: [^self interrupt: texts first].
        kind = 'processes' ifTrue: [^self describeProcesses].
        kind = 'errors' ifTrue: [^self describeErrors].
        kind = 'debug' ifTrue: [^self describeError: (self halted: texts first)].
        kind = 'resume' ifTrue: [^self resume: texts third afterRunning: texts].
        kind = 'end' ifTrue: [(self take: texts first) end. ^'ended'].
        ^UmbilicalError signal: 'there is no request ' , kind
    ]

    run: texts then: aBlock [
        "The texts start with a patch, and a name by which the evaluation can be interrupted. It has a process of its
         own, where no handler is in force."
        <category: 'private'>
        | failure process |
        failure := 'the evaluation was interrupted'.
        process := [
            [aBlock value: (Umbilical current gate start: texts first asInteger)]
                on: UnhandledError
                do: [:unhandled | failure := self report: unhandled exception. nil]] newProcess.
        lock critical: [evaluations at: texts second put: process].
        ^([process name: 'workspace'; resume; join] ensure: [
            lock critical: [evaluations removeKey: texts second ifAbsent: []].
            Transcript flush]) ifNil: [UmbilicalError signal: failure]
    ]

    report: anException [
        "What lies below the typed statements is of no interest."
        <category: 'private'>
        | lines |
        lines := Backtrace current printString lines.
        lines := lines first: (lines findLast: [:each | each includesSubstring: 'UndefinedObject>>doIt']).
        ^self join: {anException summaryForTools} , lines
    ]

    interrupt: name [
        <category: 'private'>
        (lock critical: [evaluations at: name ifAbsent: [nil]]) ifNotNil: [:process | process terminate].
        ^''
    ]

    resume: number afterRunning: texts [
        <category: 'private'>
        self halted: number.
        ^self run: texts then: [:value | (self take: number) resumeWith: value. 'resumed']
    ]

    halted: number [
        <category: 'private'>
        ^(lock critical: [halted at: number ifAbsent: [nil]]) ifNil: [self errorNotHalted: number]
    ]

    take: number [
        <category: 'private'>
        ^(lock critical: [halted removeKey: number ifAbsent: [nil]]) ifNil: [self errorNotHalted: number]
    ]

    errorNotHalted: number [
        <category: 'private'>
        ^UmbilicalError signal: 'no process waits at error ' , number
    ]

    describeErrors [
        <category: 'private'>
        | all |
        all := lock critical: [halted associations].
        all isEmpty ifTrue: [^'no process waits at an error'].
        ^self join: (all collect: [:each | each key , ' ' , each value printString])
    ]

    describeError: aHaltedProcess [
        "It also leaves the exception where the workspace can get at it."
        <category: 'private'>
        Smalltalk at: #error put: aHaltedProcess exception.
        ^self join: {aHaltedProcess printString} , aHaltedProcess backtrace printString lines
            , {'receiver: ' , (UmbilicalInspector describe: aHaltedProcess exception receiver)}
    ]

    describeProcesses [
        <category: 'private'>
        | descriptions |
        descriptions := OrderedCollection new.
        self allStacks pairsDo: [:process :addresses |
            (process isNil or: [process isTerminated or: [process name asString beginsWith: 'umbilical']])
                ifFalse: [descriptions addFirst: (self describe: process at: (Backtrace basicNew setAddresses: addresses))]].
        ^self join: descriptions
    ]

    describe: aProcess at: aBacktrace [
        <category: 'private'>
        | heading |
        heading := 'process ' , aProcess name asString , ', '.
        (lock critical: [halted associations]) do: [:each |
            each value process == aProcess
                ifTrue: [^self join: {heading , 'at error ' , each key} , each value backtrace printString lines]].
        ^self join: {heading , (self stateOf: aProcess)} , aBacktrace printString lines
    ]

    stateOf: aProcess [
        <category: 'private'>
        aProcess isSuspended ifTrue: [^'suspended'].
        aProcess isWaiting ifTrue: [^'waiting'].
        ^aProcess isInSystem ifTrue: ['in a call to the system'] ifFalse: ['running']
    ]

    join: lines [
        <category: 'private'>
        ^String lf join: lines
    ]

    allStacks [
        "Answers each thread's Process or nil, newest first, followed by the addresses for a Backtrace."
        <category: 'primitives'>
        <runtime: 'all_stacks' answers: #(Array)>
    ]
]
