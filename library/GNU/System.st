"GNU Smalltalk's ways to packages, other programs and the end of this one."

Object subclass: ObjectMemory [
    <comment: 'My class side ends the program and collects garbage.'>
    <category: 'GNU'>

    ObjectMemory class >> quit [
        <category: 'exiting'>
        self quit: 0
    ]

    ObjectMemory class >> quit: status [
        <category: 'exiting'>
        Smalltalk exit: status
    ]

    ObjectMemory class >> globalGarbageCollect [
        <category: 'collecting'>
        Smalltalk garbageCollect
    ]

    ObjectMemory class >> compact [
        <category: 'collecting'>
        Smalltalk garbageCollect
    ]
]

Mutex extend [ <alias: #RecursionLock> ]

Object extend [
    isSmallInteger [
        <category: 'testing'>
        ^self class == SmallInteger
    ]

    isMeta [
        <category: 'testing'>
        ^false
    ]

    isMetaclass [
        <category: 'testing'>
        ^self isMeta
    ]

    isCharacterArray [
        <category: 'testing'>
        ^self isString
    ]

    asValue [
        <category: 'converting'>
        ^ValueHolder with: self
    ]

    broadcast: selector [
        <category: 'dependents'>
        self dependents do: [:each | each perform: selector]
    ]

    broadcast: selector with: anObject [
        <category: 'dependents'>
        self dependents do: [:each | each perform: selector with: anObject]
    ]

    broadcast: selector with: first with: second [
        <category: 'GNU'>
        self broadcast: selector withArguments: {first. second}
    ]

    broadcast: selector withArguments: anArray [
        <category: 'GNU'>
        self dependents do: [:each | each perform: selector withArguments: anArray]
    ]
]

SystemDictionary extend [
    getArgc [
        <category: 'arguments'>
        ^self arguments size
    ]

    getArgv: index [
        <category: 'arguments'>
        ^self arguments at: index
    ]

    system: command [
        "Answers the status from C's system, which is 0 for success."
        <category: 'commands'>
        Transcript flush.
        ^LibC system: command
    ]

    backtrace [
        <category: 'debugging'>
        Transcript print: Backtrace current
    ]
]

Behavior extend [
    article [
        <category: 'printing'>
        ^self name article
    ]
]

Object subclass: PackageLoader [
    <comment: 'My class side accepts the names of the GNU packages whose subjects this library has. They need no loading.'>
    <category: 'GNU'>

    PackageLoader class >> fileInPackage: name [
        <category: 'loading'>
        (#('Complex' 'Digest' 'Regex' 'SUnit') includes: name asString)
            ifFalse: [UnsupportedFeature signal: 'there is no package ' , name , '; give its source files as inputs']
    ]

    PackageLoader class >> fileInPackages: names [
        <category: 'loading'>
        names do: [:each | self fileInPackage: each]
    ]
]

HashFunction extend [
    HashFunction class >> digestOf: aString [
        <category: 'hashing'>
        ^self hashMessage: (aString isString ifTrue: [aString utf8Encoded] ifFalse: [aString])
    ]

    HashFunction class >> hexDigestOf: aString [
        <category: 'hashing'>
        ^(self digestOf: aString) hex
    ]
]

MessageSend subclass: DirectedMessage [
    <comment: 'I am a MessageSend under the name that GNU Smalltalk gives it.'>
    <category: 'GNU'>

    DirectedMessage class >> selector: selector arguments: arguments receiver: anObject [
        <category: 'instance creation'>
        ^self receiver: anObject selector: selector arguments: arguments
    ]

    send [
        <category: 'evaluating'>
        ^self value
    ]
]
