Object subclass: Subprocess [
    | words directory environment input timeout pid status lock stdin stdout stderr output errorOutput |
    <comment: 'I run another program. It gets each argument as it is, since no shell comes between. run waits for it and
        collects what it prints; start leaves its three streams to the caller.'>
    <category: 'Subprocesses'>

    Subprocess class >> command: program arguments: strings [
        "A name without a slash is looked for in PATH."
        <category: 'instance creation'>
        ^self new setWords: {program} , strings asArray
    ]

    Subprocess class >> run: programAndArguments [
        <category: 'instance creation'>
        ^(self command: programAndArguments first arguments: programAndArguments allButFirst) run
    ]

    initialize [
        <category: 'initialization'>
        environment := Dictionary new.
        OSEnvironment current keysAndValuesDo: [:name :value | environment at: name put: value].
        input := #[].
        lock := Mutex new
    ]

    workingDirectory: aPathOrReference [
        <category: 'configuring'>
        directory := aPathOrReference isString ifTrue: [aPathOrReference] ifFalse: [aPathOrReference fullName]
    ]

    environmentAt: name put: aString [
        <category: 'configuring'>
        (name isEmpty or: [name includes: $=]) ifTrue: [^SubprocessError signal: name printString , ' cannot name a variable'].
        environment at: name asString put: aString
    ]

    input: aStringOrBytes [
        "What run gives the program to read."
        <category: 'configuring'>
        input := aStringOrBytes
    ]

    timeout: secondsOrDuration [
        "How long run waits before it kills the program and signals an Error."
        <category: 'configuring'>
        timeout := secondsOrDuration
    ]

    run [
        <category: 'running'>
        self start.
        [timeout
            ifNil: [self converse]
            ifNotNil: [
                [self converse]
                    valueWithin: (Delay forMilliseconds: (Deadline millisecondsIn: timeout))
                    onTimeout: [SubprocessError signal: words first , ' did not end in time']]]
            ensure: [self kill; closePipes; wait]
    ]

    start [
        <category: 'running'>
        | actions childEnds |
        pid ifNotNil: [^SubprocessError signal: words first , ' has been started already'].
        actions := ByteArray new: 256.
        childEnds := OrderedCollection new.
        self check: (self ffiCall: #(int posix_spawn_file_actions_init(void *actions)) library: LibC).
        [stdin := self pipeFor: 0 actions: actions childEnds: childEnds.
         stdout := self pipeFor: 1 actions: actions childEnds: childEnds.
         stderr := self pipeFor: 2 actions: actions childEnds: childEnds.
         self spawnWith: actions]
            ensure: [
                childEnds do: [:each | LibC default close: each].
                self ffiCall: #(int posix_spawn_file_actions_destroy(void *actions)) library: LibC.
                pid ifNil: [self closePipes]]
    ]

    wait [
        "Answers the exit status, once there is one."
        <category: 'running'>
        | pause |
        pid ifNil: [^SubprocessError signal: words first , ' has not been started'].
        pause := 1.
        [self isRunning] whileTrue: [
            (Delay forMilliseconds: pause) wait.
            pause := pause + 1 min: 20].
        ^status
    ]

    terminate [
        <category: 'running'>
        self sendSignal: 15
    ]

    kill [
        <category: 'running'>
        self sendSignal: 9
    ]

    sendSignal: number [
        "Under the lock the program cannot be reaped, so its number cannot be another's."
        <category: 'running'>
        lock critical: [self isRunning ifTrue: [self ffiCall: #(int kill(pid_t pid, int number)) library: LibC]]
    ]

    close [
        "What has been written to stdin goes out first, if the program is still there to take it."
        <category: 'running'>
        [stdin ifNotNil: [self finishInput: #[]]] ensure: [self closePipes]
    ]

    pid [
        <category: 'accessing'>
        ^pid
    ]

    stdin [
        <category: 'accessing'>
        ^stdin
    ]

    stdout [
        <category: 'accessing'>
        ^stdout
    ]

    stderr [
        <category: 'accessing'>
        ^stderr
    ]

    output [
        <category: 'accessing'>
        ^output utf8Decoded
    ]

    outputBytes [
        <category: 'accessing'>
        ^output
    ]

    errorOutput [
        <category: 'accessing'>
        ^errorOutput utf8Decoded
    ]

    exitStatus [
        "Answers nil while the program runs, and 128 plus the number of any signal that has ended it."
        <category: 'accessing'>
        ^self isRunning ifFalse: [status]
    ]

    isRunning [
        <category: 'testing'>
        ^lock critical: [pid notNil and: [status isNil and: [self reap not]]]
    ]

    isSuccess [
        <category: 'testing'>
        ^self exitStatus = 0
    ]

    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        status ifNil: [pid := nil]
    ]

    closePipes [
        <category: 'private'>
        {stdin. stdout. stderr} do: [:stream | stream ifNotNil: [stream socket close]]
    ]

    finishInput: aStringOrBytes [
        <category: 'private'>
        [stdin nextPutAll: aStringOrBytes; close] on: ConnectionClosed do: [:unread | unread return]
    ]

    setWords: strings [
        <category: 'private'>
        words := strings
    ]

    converse [
        "Each stream has a process, since the program may fill one pipe before it turns to another."
        <category: 'private'>
        | errors |
        [self finishInput: input] fork.
        errors := [[stderr binary; upToEnd] on: ConnectionClosed do: [:cutShort | #[]]] fork.
        output := stdout binary; upToEnd.
        errorOutput := errors join.
        self wait
    ]

    pipeFor: number actions: actions childEnds: childEnds [
        <category: 'private'>
        | ends theirs |
        ends := (FFIArrayType of: FFIInt32 size: 2) new.
        (self ffiCall: #(int pipe2(int *ends, int 16r80000 "O_CLOEXEC")) library: LibC) < 0 ifTrue: [self check: LibC errno].
        theirs := childEnds add: (ends at: (number = 0 ifTrue: [1] ifFalse: [2])).
        self check: (self ffiCall: #(int posix_spawn_file_actions_adddup2(void *actions, int theirs, int number)) library: LibC).
        ^(SocketStream on: (Pipe onDescriptor: (ends at: (number = 0 ifTrue: [2] ifFalse: [1])))) noTimeout
    ]

    spawnWith: actions [
        <category: 'private'>
        | program arguments variables child |
        program := words first.
        arguments := self vectorOf: words.
        variables := self vectorOf: (environment keys asArray collect: [:name | name , '=' , (environment at: name)]).
        child := FFIInt32 newBuffer.
        directory ifNotNil: [
            self check: (self ffiCall: #(int posix_spawn_file_actions_addchdir_np(void *actions, String directory)) library: LibC)].
        self check: (self
            ffiCall: #(int posix_spawnp(void *child, String program, void *actions, NULL, void *arguments, void *variables))
            library: LibC).
        pid := child int32AtOffset: 0
    ]

    vectorOf: strings [
        <category: 'private'>
        | vector |
        vector := (FFIArrayType of: FFIExternalString size: strings size + 1) new.
        strings withIndexDo: [:each :index |
            each isString ifFalse: [SubprocessError signal: 'the argument ' , each printString , ' is not a String'].
            vector at: index put: each].
        ^vector
    ]

    reap [
        "Answers whether the program has ended."
        <category: 'private'>
        | place result code |
        place := FFIInt32 newBuffer.
        result := self ffiCall: #(pid_t waitpid(pid_t pid, int *place, int 1 "WNOHANG")) library: LibC.
        result = 0 ifTrue: [^false].
        result < 0 ifTrue: [^SubprocessError signal: 'cannot wait for ' , words first , ': ' , (LibC default strerror: LibC errno)].
        code := place int32AtOffset: 0.
        status := (code bitAnd: 127) = 0 ifTrue: [code >> 8 bitAnd: 255] ifFalse: [128 + (code bitAnd: 127)].
        ^true
    ]

    check: error [
        <category: 'private'>
        error = 0 ifFalse: [SubprocessError signal: 'cannot run ' , words first printString , ': ' , (LibC default strerror: error)]
    ]
]
