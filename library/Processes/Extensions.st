Runtime extend [
    Runtime class >> awaitProcesses [
        "Returns once every other process has ended or is waiting."
        <category: 'processes'>
        self deferInterrupts.
        self currentProcess ifNotNil: [:main | main finish].
        self basicAwaitProcesses
    ]

    Runtime class >> basicAwaitProcesses [
        <category: 'processes'>
        <runtime: 'await_processes' answers: #(self)>
    ]

    Runtime class >> currentProcess [
        "Answers nil in the main process until it has asked for its Process."
        <category: 'processes'>
        <primitive: 'currentProcess'>
    ]

    Runtime class >> currentProcess: aProcess [
        <category: 'processes'>
        <primitive: 'setCurrentProcess'>
    ]

    Runtime class >> deferInterrupts [
        "Holds off termination, suspension and time-outs until the matching allowInterrupts, or an unwinding."
        <category: 'processes'>
        <runtime: 'defer_interrupts' answers: #(self)>
    ]

    Runtime class >> allowInterrupts [
        <category: 'processes'>
        <runtime: 'allow_interrupts' answers: #(self)>
    ]

    Runtime class >> runProcess [
        <category: 'processes'>
        <entry: 'run_process' neededBy: 'start_process'>
        self currentProcess run
    ]

    Runtime class >> interrupt [
        <category: 'processes'>
        <entry: 'interrupt' neededBy: 'interrupt_process'>
        self currentProcess handleInterrupts
    ]

    Runtime class >> expectCallsFromC [
        "Must be sent before C can call Smalltalk. Any thread may then end a wait, so no deadlock is reported."
        <category: 'calls from C'>
        <runtime: 'expect_calls_from_c' answers: #(self)>
    ]

    Runtime class >> abandonCallFromC [
        <category: 'calls from C'>
        <runtime: 'abandon_call_from_c' answers: #()>
        ^self error: 'no call from C is there to abandon'
    ]

    Runtime class >> adoptThread [
        <category: 'calls from C'>
        <entry: 'adopt_thread' neededBy: 'expect_calls_from_c'>
        ForeignThreadHandler install
    ]

    Runtime class >> isTerminating [
        <category: 'calls from C'>
        <entry: 'is_terminating' neededBy: 'expect_calls_from_c'>
        ^self currentProcess notNil and: [self currentProcess isTerminating]
    ]

    Runtime class >> finishProcess [
        <category: 'calls from C'>
        <entry: 'finish_process' neededBy: 'expect_calls_from_c'>
        self currentProcess ifNotNil: [:process | process finish]
    ]
]

BlockClosure extend [
    newProcess [
        "Answers a Process that will evaluate me once it is resumed."
        <category: 'scheduling'>
        ^Process on: self
    ]

    newProcessWith: arguments [
        <category: 'scheduling'>
        ^[self valueWithArguments: arguments] newProcess
    ]

    fork [
        "Answers a Process that is evaluating me, perhaps already."
        <category: 'scheduling'>
        ^self newProcess resume
    ]

    forkAt: priority [
        <category: 'scheduling'>
        ^self newProcess priority: priority; resume
    ]

    forkNamed: aString [
        <category: 'scheduling'>
        ^self newProcess name: aString; resume
    ]

    forkAt: priority named: aString [
        <category: 'scheduling'>
        ^self newProcess priority: priority; name: aString; resume
    ]

    forkAndWait [
        "Answers my value, which another process computes."
        <category: 'scheduling'>
        ^self fork join
    ]

    promise [
        "Answers a Promise of my value, which another process computes."
        <category: 'scheduling'>
        | promise |
        promise := Promise new bePledged.
        [promise resolveBy: self] fork.
        ^promise
    ]

    valueWithin: aDuration onTimeout: timeoutBlock [
        "Answers my value. If I take too long, I am unwound, and the answer is the value of timeoutBlock."
        <category: 'scheduling'>
        ^Timeout new limit: self to: aDuration asDelay ifExpired: timeoutBlock
    ]

    valueUninterruptably [
        "Answers my value. Termination, suspension and time-outs wait until then; other processes do not."
        <category: 'scheduling'>
        | result |
        Runtime deferInterrupts.
        result := self value.
        Runtime allowInterrupts.
        ^result
    ]

    valueWithinMilliseconds: count onTimeout: timeoutBlock [
        <category: 'time limits'>
        ^self valueWithin: count milliSeconds onTimeout: timeoutBlock
    ]
]

Collection extend [
    parallelDo: aBlock [
        "Evaluates aBlock with each element, in no order, on every processor. The first Error is signalled here."
        <category: 'enumerating in parallel'>
        | elements |
        elements := self asArray.
        ParallelLoop new from: 1 to: elements size do: [:index | aBlock value: (elements at: index)]
    ]

    parallelCollect: aBlock [
        "Answers what collect: would, having evaluated aBlock as parallelDo: does."
        <category: 'enumerating in parallel'>
        | results next |
        results := Array new: self size.
        next := 0.
        self do: [:each | results at: (next := next + 1) put: each].
        ParallelLoop new from: 1 to: results size do: [:index | results at: index put: (aBlock value: (results at: index))].
        next := 0.
        ^self collect: [:each | results at: (next := next + 1)]
    ]
]

Duration extend [
    asDelay [
        <category: 'waiting'>
        ^Delay forDuration: self
    ]

    wait [
        <category: 'waiting'>
        self asDelay wait
    ]
]
