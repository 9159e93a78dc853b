Runtime extend [
    Runtime class >> main [
        <category: 'running'>
        <entry: 'main'>
        (self reportErrorsIn: [Umbilical start. self runProgram]) ifTrue: [self awaitProcesses].
        self exit: 0
    ]

    Runtime class >> supplyMethod [
        "Answers whether lookup should try again."
        <category: 'compiler support'>
        <entry: 'supply_method'>
        | wanted |
        wanted := self wantedMethod.
        wanted third ifFalse: [^Umbilical ifConnected: [:umbilical | umbilical seek: wanted second for: wanted first]].
        Umbilical current fetch: wanted second of: wanted first.
        ^true
    ]

    Runtime class >> awaitInitialisers [
        <category: 'compiler support'>
        <entry: 'await_initialisers'>
        Umbilical current gate enter
    ]

    Runtime class >> holdWhile: aBlock [
        "A process that waits for the server, or for the process that listens to it, is neither deadlocked nor done."
        <category: 'processes'>
        self hold.
        ^aBlock ensure: [self letGo]
    ]

    Runtime class >> wantedMethod [
        "Answers the class, the selector, and whether the method has been promised."
        <category: 'compiler support'>
        <runtime: 'wanted_method' answers: #(Array)>
        ^self error: 'no method is wanted'
    ]

    Runtime class >> hold [
        <category: 'processes'>
        <runtime: 'hold_program' answers: #(self)>
    ]

    Runtime class >> letGo [
        <category: 'processes'>
        <runtime: 'release_program' answers: #(self)>
        ^self primitiveFailed
    ]

    Runtime class >> standAside [
        "The calling process, which must never end, no longer keeps the program alive."
        <category: 'processes'>
        <runtime: 'stand_aside' answers: #(self)>
        ^self primitiveFailed
    ]
]

Process extend [
    | gatePass |

    gatePass [
        "Answers the opening of the UmbilicalGate that I need not wait for, or nil."
        <category: 'private'>
        ^gatePass
    ]

    gatePass: aPromise [
        <category: 'private'>
        gatePass := aPromise
    ]

    inheritFrom: parent [
        <category: 'private'>
        priority := parent priority.
        gatePass := parent gatePass
    ]
]

SystemDictionary extend [
    | inventory |

    inventory [
        "Answers the compiler's account of the user's code in this executable. Its first line is about the class library."
        <category: 'private'>
        ^inventory
    ]

    libraries [
        <category: 'libraries'>
        ^BinaryLibrary loaded reject: [:each | each class == UmbilicalPatch]
    ]
]

Exception extend [
    summaryForTools [
        "In the GNU dialect a description leaves out the text."
        <category: 'printing'>
        | text |
        text := [self messageText displayString] on: Error do: [:error | ''].
        ^(text isEmpty or: [self safeDescription includesSubstring: text])
            ifTrue: [self safeDescription]
            ifFalse: [self class name , ': ' , text]
    ]
]

UnhandledError extend [
    UnhandledError class >> signalForException: anException [
        "A process that this would end first waits for stc attach."
        <category: 'signalling'>
        | unhandled |
        unhandled := self new exception: anException.
        ExceptionHandler current ifNotNil: [:handlers |
            (handlers handlerFor: unhandled) == handlers outermost
                ifTrue: [Umbilical ifConnected: [:umbilical | umbilical haltAt: anException]]].
        ^unhandled signal
    ]
]

VariableBinding extend [
    read [
        <category: 'accessing'>
        self isDefined ifFalse: [Umbilical ifConnected: [:umbilical | umbilical catchUp]].
        ^self isDefined ifTrue: [value] ifFalse: [Runtime undeclaredVariable: key]
    ]
]

Compiler extend [
    evaluate: source [
        "Answers the value of the last statement. Definitions among the statements take effect first."
        <category: 'evaluating'>
        ^Umbilical current evaluate: source
    ]
]

Behavior extend [
    compile: source [
        <category: 'compiling'>
        ^self compile: source classified: ''
    ]

    compile: source classified: protocol [
        "Adds or replaces a method, and answers its selector."
        <category: 'compiling'>
        ^Umbilical current compile: source in: self classified: protocol
    ]

    noteMethods: compiledMethods [
        "A method keeps its place when it is replaced."
        <category: 'private'>
        | fresh kept |
        fresh := IdentityDictionary new.
        compiledMethods do: [:each | fresh at: each selector put: each].
        kept := methods collect: [:each | fresh removeKey: each selector ifAbsent: [each]].
        methods := kept , (compiledMethods select: [:each | fresh includesKey: each selector])
    ]
]

Backtrace extend [
    programFramesDo: aBlock [
        <category: 'enumerating'>
        self framesDo: [:method :file :line |
            ((self isMachinery: method) or: [file beginsWith: 'library/Umbilical/'])
                ifFalse: [aBlock value: method value: file value: line]]
    ]
]

Socket extend [
    isPeerTrusted [
        "Answers whether the other end of a Unix socket is this user, or root. Its struct ucred has a pid, a uid and a gid."
        <category: 'testing'>
        | credentials size user |
        credentials := ByteArray new: 12.
        size := #[12 0 0 0] copy.
        self withDescriptorDo: [:fd |
            self
                check: (self ffiCall: #(int getsockopt(int fd, int 1, int 17 "SO_PEERCRED", void *credentials, void *size)) library: LibC)
                toDo: 'find the other end''s user'].
        user := credentials uint32AtOffset: 4.
        ^user = 0 or: [user = (self ffiCall: #(uint geteuid()) library: LibC)]
    ]
]
