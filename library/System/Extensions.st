SystemDictionary extend [
    arguments [
        "Answers the Strings on the command line after the program's name."
        <category: 'system'>
        <runtime: 'command_arguments' answers: #(Array String)>
    ]

    getenv: name [
        "Answers the value of an environment variable, or nil."
        <category: 'system'>
        ^OSEnvironment current at: name ifAbsent: [nil]
    ]

    os [
        <category: 'system'>
        ^OSPlatform current
    ]

    platform [
        <category: 'system'>
        ^OSPlatform current
    ]

    exit: status [
        "Ends the program at once. Output is flushed, but ensure: blocks do not run."
        <category: 'system'>
        status class == SmallInteger ifFalse: [^Runtime basicExit: status "which fails before any file is closed"].
        ^Runtime exit: status
    ]

    exitSuccess [
        <category: 'system'>
        ^self exit: 0
    ]

    exitFailure [
        <category: 'system'>
        ^self exit: 1
    ]

    quitPrimitive [
        <category: 'system'>
        ^self exitSuccess
    ]

    isHeadless [
        <category: 'system'>
        ^true
    ]

    isInteractive [
        <category: 'system'>
        ^false
    ]

    wordSize [
        <category: 'system'>
        ^SmallInteger maxVal highBit > 32 ifTrue: [8] ifFalse: [4]
    ]

    vm [
        "A compiled program is its own virtual machine and image."
        <category: 'system'>
        ^self
    ]

    image [
        <category: 'system'>
        ^self
    ]

    session [
        <category: 'sessions'>
        ^SessionManager default currentSession
    ]

    addToStartUpList: aClass [
        <category: 'sessions'>
        SessionManager default registerUserClassNamed: aClass name
    ]

    addToShutDownList: aClass [
        <category: 'sessions'>
        self addToStartUpList: aClass
    ]

    removeFromStartUpList: aClass [
        <category: 'sessions'>
        SessionManager default unregisterClassNamed: aClass name
    ]

    removeFromShutDownList: aClass [
        <category: 'sessions'>
        self removeFromStartUpList: aClass
    ]
]

Object extend [
    trace [
        <category: 'tracing'>
        self trace: self
    ]

    trace: anObject [
        <category: 'tracing'>
        Transcript show: anObject
    ]

    traceCr [
        <category: 'tracing'>
        self traceCr: self
    ]

    traceCr: anObject [
        <category: 'tracing'>
        Transcript showCr: anObject
    ]

    crTrace [
        <category: 'tracing'>
        self crTrace: self
    ]

    crTrace: anObject [
        <category: 'tracing'>
        Transcript crShow: anObject
    ]

    logCr [
        <category: 'tracing'>
        self traceCr
    ]

    logCr: anObject [
        <category: 'tracing'>
        self traceCr: anObject
    ]

    inform: aString [
        <category: 'tracing'>
        Transcript showCr: aString
    ]
]

BlockClosure extend [
    asJob [
        <category: 'converting'>
        ^Job new block: self
    ]
]

Behavior extend [
    startUp [
        "Classes that refine this send it to super, often from initialize."
        <category: 'sessions'>
    ]

    startUp: isNewSession [
        <category: 'sessions'>
        self startUp
    ]

    shutDown [
        <category: 'sessions'>
    ]

    shutDown: isQuitting [
        <category: 'sessions'>
        self shutDown
    ]
]
