Object subclass: Runtime [
    <comment: 'My class side is where compiled code and the C runtime call into Smalltalk. It starts the program,
        reports what goes unhandled, and ends it.'>
    <category: 'Kernel-Private'>
    HasFailed := nil.
    ExitAction := nil.

    Runtime class >> main [
        <category: 'running'>
        <entry: 'main'>
        (self reportErrorsIn: [self runProgram]) ifTrue: [self awaitProcesses].
        self exit: 0
    ]

    Runtime class >> runProgram [
        <category: 'running'>
        <primitive: 'runProgram'>
    ]

    Runtime class >> reportErrorsIn: aBlock [
        "Answers whether aBlock ran to its end. An exception that nothing handles is reported, unwinds aBlock, and
         makes the program's exit status 1."
        <category: 'running'>
        ^[aBlock value. true] on: UnhandledError do: [:unhandled |
            self deferInterrupts; noteFailure; report: unhandled exception.
            false]
    ]

    Runtime class >> runAsProcess: aBlock [
        "Evaluates aBlock as the base of a process, and returns however that process ends."
        <category: 'running'>
        self reportErrorsIn: aBlock
    ]

    Runtime class >> endProcess [
        "Unwinds the calling process to its base, as if it had run to its end. It does not come back."
        <category: 'running'>
        <entry: 'end_process'>
        ExceptionHandler current outermost return: true
    ]

    Runtime class >> printBacktrace [
        <category: 'running'>
        Stdio stderr print: Backtrace current
    ]

    Runtime class >> noteFailure [
        <category: 'running'>
        HasFailed := true
    ]

    Runtime class >> report: anException [
        "Prints the description of an exception that is being handled, and the stack that signalled it."
        <category: 'running'>
        Stdio stderr show: anException safeDescription , (String with: Character lf) , Backtrace current printString
    ]

    Runtime class >> critical: aBlock [
        "Evaluates aBlock under the one lock that guards the library's own tables. The lock needs no setting up, and
         its holder may take it again. aBlock must be short, and must not wait."
        <category: 'locking'>
        self lock.
        ^aBlock ensure: [self unlock]
    ]

    Runtime class >> lock [
        <category: 'locking'>
        <runtime: 'library_lock' answers: #(self)>
    ]

    Runtime class >> unlock [
        <category: 'locking'>
        <runtime: 'library_unlock' answers: #(self)>
    ]

    Runtime class >> exit: status [
        "Ends the program. It does not claim success if an exception has gone unhandled."
        <category: 'exiting'>
        self deferInterrupts; runExitAction.
        self basicExit: ((status == 0 and: [HasFailed notNil]) ifTrue: [1] ifFalse: [status])
    ]

    Runtime class >> runExitAction [
        <category: 'exiting'>
        ExitAction ifNotNil: [:action |
            ExitAction := nil.
            self reportErrorsIn: action]
    ]

    Runtime class >> beforeExit: aBlock [
        "Evaluates aBlock when the program ends, ahead of the blocks that were given before it."
        <category: 'exiting'>
        self critical: [
            | earlier |
            earlier := ExitAction.
            ExitAction := [aBlock ensure: [earlier value]]]
    ]

    Runtime class >> basicExit: status [
        <category: 'exiting'>
        <runtime: 'exit' answers: #()>
        ^self error: 'an exit status must be a SmallInteger'
    ]

    Runtime class >> signalStackOverflow [
        <category: 'compiler support'>
        <entry: 'stack_overflow'>
        ^StackOverflow signal: 'the recursion is too deep'
    ]

    Runtime class >> signalOutOfMemory [
        <category: 'compiler support'>
        <entry: 'out_of_memory'>
        ^OutOfMemory signal: (self hasCollector
            ifTrue: ['there is no room for a new object']
            ifFalse: ['the arena is full, and --gc=none frees nothing'])
    ]

    Runtime class >> hasCollector [
        <category: 'compiler support'>
        <runtime: 'has_collector' answers: #(Boolean)>
    ]

    Runtime class >> cannotReturn: value [
        <category: 'compiler support'>
        ^(BlockCannotReturn new result: value) signal
    ]

    Runtime class >> undeclaredVariable: aSymbol [
        <category: 'compiler support'>
        ^(UndeclaredVariable new variableName: aSymbol) signal
    ]

    Runtime class >> notUnderstood: aMessage [
        <category: 'compiler support'>
        ^Error signal: 'an object whose class has no #doesNotUnderstand: was sent #' , aMessage selectorName
    ]

    Runtime class >> traitConflict: aSymbol in: receiver [
        <category: 'compiler support'>
        ^Error signal: 'two traits of ' , receiver class name , ' both define #' , aSymbol
    ]
]
