Object subclass: Umbilical [
    | path timeout channel isWelcome records asked lock gate debugger |
    <comment: 'I tie this program to the stc serve that STC_UMBILICAL names. I fetch methods from it, have it compile,
        and carry out its requests. If the connection is lost I keep trying for another, and tell the new server what
        the program holds: records has the text that came with each patch.'>
    <category: 'Umbilical'>

    Current := nil.

    Umbilical class >> start [
        <category: 'starting'>
        | path |
        path := Smalltalk getenv: 'STC_UMBILICAL'.
        path isEmptyOrNil ifFalse: [(Current := self new setPath: path) start]
    ]

    Umbilical class >> current [
        <category: 'accessing'>
        ^Current ifNil: [UmbilicalError signal: 'there is no compiler, since STC_UMBILICAL names no server']
    ]

    Umbilical class >> ifConnected: aBlock [
        <category: 'accessing'>
        ^(Current notNil and: [Current isConnected]) ifTrue: [aBlock value: Current]
    ]

    gate [
        <category: 'accessing'>
        ^gate
    ]

    isConnected [
        <category: 'testing'>
        ^isWelcome and: [channel isOpen]
    ]

    evaluate: source [
        <category: 'compiling'>
        ^self startPatchIn: (self ask: 'evaluate' with: {source})
    ]

    compile: source in: aBehavior classified: protocol [
        "Answers the selector."
        <category: 'compiling'>
        ^(self ask: 'compile' with: {self nameOf: aBehavior. source. protocol asString}) first asSymbol
    ]

    fetch: selector of: aBehavior [
        <category: 'fetching'>
        | reason |
        reason := [^self ask: 'fetch' with: {self nameOf: aBehavior. selector}] on: UmbilicalError do: [:error | error messageText].
        UmbilicalError signal: 'cannot fetch ' , aBehavior name , '>>' , selector , ': ' , reason
    ]

    seek: selector for: aBehavior [
        "Answers whether it is worth looking again. A proxy that understands nothing should not ask at every send."
        <category: 'fetching'>
        ^(lock critical: [
            | selectors |
            selectors := asked at: aBehavior ifAbsentPut: [IdentitySet new].
            (selectors includes: selector) not and: [(selectors add: selector) notNil]]) and: [self catchUp]
    ]

    catchUp [
        "Gets whatever has been saved but not yet sent. Answers whether the server could be asked."
        <category: 'fetching'>
        ^[self ask: 'refresh' with: #(). true] on: UmbilicalError do: [:error | false]
    ]

    haltAt: anException [
        "Returns only if the process is to end."
        <category: 'debugging'>
        debugger
            halt: anException
            while: [self isConnected]
            telling: [:text |
                ([self ask: 'halted' with: {text}] on: UmbilicalError do: [:error | #()])
                    ifEmpty: [Stdio stderr showCr: text]]
    ]

    setPath: aString [
        <category: 'private'>
        path := aString.
        timeout := (Smalltalk getenv: 'STC_UMBILICAL_TIMEOUT') ifNil: [30] ifNotNil: [:text | self secondsIn: text].
        isWelcome := false.
        records := OrderedCollection with: Smalltalk inventory.
        asked := IdentityDictionary new.
        lock := Semaphore forMutualExclusion.
        gate := UmbilicalGate timeout: timeout.
        debugger := UmbilicalDebugger new
    ]

    secondsIn: text [
        <category: 'private'>
        ^((text size between: 1 and: 6) and: [text isAllDigits and: [text asInteger > 0]])
            ifTrue: [text asInteger]
            ifFalse: [UmbilicalError signal: 'STC_UMBILICAL_TIMEOUT must be a number of seconds, from 1 to 999999']
    ]

    start [
        "A program that was built from nothing runs the server's. If that has no statements, it waits for tools."
        <category: 'private'>
        | isEmpty reply |
        isEmpty := Smalltalk inventory lines size = 1.
        reply := [[self connectPatiently] ensure: [self startListening]. self greet: (isEmpty ifTrue: ['empty'] ifFalse: ['built'])]
            on: NetworkError , UmbilicalError
            do: [:error | isEmpty ifTrue: [error pass] ifFalse: [^self warn: error]].
        self startPatchIn: reply allButFirst.
        reply first = 'wait' ifTrue: [Runtime holdWhile: [[self isConnected] whileTrue: [(Delay forMilliseconds: 100) wait]]]
    ]

    connectPatiently [
        "The server may have been started at the same moment."
        <category: 'private'>
        | deadline |
        deadline := Deadline after: (timeout min: 5).
        [channel := UmbilicalChannel connectTo: path timeout: timeout] on: NetworkError do: [:error |
            deadline hasPassed ifTrue: [error pass].
            (Delay forMilliseconds: 50) wait.
            error retry]
    ]

    startListening [
        <category: 'private'>
        Processor activeProcess.
        [Runtime standAside. [self listen] repeat] newProcess name: 'umbilical'; beDaemon; resume
    ]

    listen [
        <category: 'private'>
        channel ifNotNil: [channel serve: [:kind :arguments | self handle: kind with: arguments]].
        isWelcome := false.
        (Delay forSeconds: 1) wait.
        [channel := UmbilicalChannel connectTo: path timeout: timeout] on: NetworkError do: [:error | ^self].
        [[self rejoin] on: UmbilicalError do: [:error | self warn: error]] forkNamed: 'umbilical request'
    ]

    rejoin [
        "The last server may have gone between sending a patch and starting it."
        <category: 'private'>
        | leftOver reply |
        leftOver := gate unstarted.
        reply := self greet: 'built'.
        leftOver do: [:each | gate start: each].
        self startPatchIn: reply allButFirst
    ]

    greet: state [
        "Answers whether to wait, and then perhaps a patch to start."
        <category: 'private'>
        | inventory reply |
        inventory := String streamContents: [:stream | (Runtime critical: [records asArray]) do: [:each | stream nextPutAll: each]].
        reply := channel ask: 'hello' with: {Smalltalk wordSize printString. state. inventory}.
        reply isEmpty ifTrue: [^UmbilicalError signal: 'the server''s greeting is malformed'].
        isWelcome := true.
        ^reply
    ]

    warn: anError [
        <category: 'private'>
        Stdio stderr showCr: 'warning: the program goes on without its umbilical: ' , anError messageText
    ]

    ask: kind with: arguments [
        <category: 'private'>
        ^(channel ifNil: [^UmbilicalError signal: 'there is no server at ' , path]) ask: kind with: arguments
    ]

    startPatchIn: ids [
        <category: 'private'>
        ^ids isEmpty ifFalse: [gate start: ids first asInteger]
    ]

    handle: kind with: arguments [
        "Answers the Strings of the reply."
        <category: 'private'>
        kind = 'install' ifTrue: [^{(self install: arguments) id printString}].
        kind = 'stage' ifTrue: [^{(gate closeFor: [self install: arguments]) id printString}].
        ^{debugger handle: kind with: (arguments collect: [:each | each utf8Decoded])}
    ]

    install: arguments [
        "They are the code, the record, and then the class and selector of each method that goes. Answers the patch."
        <category: 'private'>
        | texts record patch |
        texts := arguments allButFirst collect: [:each | each utf8Decoded].
        record := texts first.
        patch := UmbilicalPatch load: arguments first removing: texts allButFirst.
        Runtime critical: [records add: record].
        ^patch
    ]

    nameOf: aBehavior [
        <category: 'primitives'>
        <runtime: 'exported_name' answers: #(String)>
        ^self error: 'only a class has methods'
    ]
]
