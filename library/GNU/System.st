"GNU Smalltalk's ways to files, clocks and the end of the program."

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

Object subclass: FileStream [
    <comment: 'My class side opens files, and answers the standard streams.'>
    <category: 'GNU'>

    FileStream class >> open: path mode: mode [
        <category: 'opening'>
        mode = self read ifTrue: [^path asFileReference readStream].
        mode = self write ifTrue: [^path asFileReference writeStream truncate; yourself].
        mode = self append ifTrue: [^path asFileReference writeStream setToEnd; yourself].
        ^SystemExceptions.InvalidArgument signalOn: mode reason: 'must be read, write or append'
    ]

    FileStream class >> open: path mode: mode ifFail: aBlock [
        <category: 'opening'>
        ^[self open: path mode: mode] on: FileException do: [:error | aBlock value]
    ]

    FileStream class >> read [
        <category: 'modes'>
        ^'r'
    ]

    FileStream class >> write [
        <category: 'modes'>
        ^'w'
    ]

    FileStream class >> append [
        <category: 'modes'>
        ^'a'
    ]

    FileStream class >> stdin [
        <category: 'standard streams'>
        ^Stdio stdin
    ]

    FileStream class >> stdout [
        <category: 'standard streams'>
        ^Stdio stdout
    ]

    FileStream class >> stderr [
        <category: 'standard streams'>
        ^Stdio stderr
    ]
]

Object subclass: File [
    <comment: 'My class side answers references to files.'>
    <category: 'GNU'>

    File class >> name: path [
        <category: 'instance creation'>
        ^path asFileReference
    ]

    File class >> path: path [
        <category: 'instance creation'>
        ^path asFileReference
    ]

    File class >> exists: path [
        <category: 'files'>
        ^path asFileReference exists
    ]

    File class >> remove: path [
        <category: 'files'>
        path asFileReference delete
    ]

    File class >> rename: path to: newPath [
        <category: 'files'>
        path asFileReference moveTo: newPath asFileReference
    ]
]

String extend [
    asFile [
        <category: 'converting'>
        ^self asFileReference
    ]
]

AbstractFileReference extend [
    withReadStreamDo: aBlock [
        <category: 'streams'>
        ^self readStreamDo: aBlock
    ]

    withWriteStreamDo: aBlock [
        <category: 'streams'>
        ^self writeStreamDo: [:stream | stream truncate. aBlock value: stream]
    ]

    remove [
        <category: 'removing'>
        self delete
    ]

    name [
        <category: 'accessing'>
        ^self fullName
    ]

    stripPath [
        <category: 'accessing'>
        ^self basename
    ]

    directory [
        <category: 'accessing'>
        ^self parent
    ]

    lastModifyTime [
        <category: 'accessing'>
        ^self modificationTime
    ]

    isSymbolicLink [
        <category: 'accessing'>
        ^self isSymlink
    ]

    isWriteable [
        <category: 'accessing'>
        ^self isWritable
    ]

    open: mode [
        <category: 'accessing'>
        ^FileStream open: self mode: mode
    ]

    createDirectories [
        <category: 'accessing'>
        self ensureCreateDirectory
    ]

    entryNames [
        <category: 'accessing'>
        ^self childNames
    ]

    namesDo: aBlock [
        <category: 'accessing'>
        self childNames do: aBlock
    ]

    do: aBlock [
        <category: 'accessing'>
        self children do: aBlock
    ]

    filesMatching: pattern do: aBlock [
        <category: 'accessing'>
        (self childrenMatching: pattern) do: aBlock
    ]
]

Stream extend [
    linesDo: aBlock [
        <category: 'reading'>
        [self atEnd] whileFalse: [aBlock value: self nextLine]
    ]

    lines [
        <category: 'reading'>
        ^(Array streamContents: [:stream | self linesDo: [:line | stream nextPut: line]]) readStream
    ]
]

Time extend [
    Time class >> millisecondClock [
        <category: 'clocks'>
        ^self millisecondClockValue
    ]

    Time class >> secondClock [
        <category: 'clocks'>
        ^self totalSeconds
    ]

    Time class >> nanosecondClock [
        <category: 'clocks'>
        ^self monotonicNanoseconds
    ]

    Time class >> nanosecondClockValue [
        <category: 'clocks'>
        ^self monotonicNanoseconds
    ]

    Time class >> hours: hours minutes: minutes seconds: seconds [
        <category: 'clocks'>
        ^self hour: hours minute: minutes second: seconds
    ]
]

Date extend [
    Date class >> shortNameOfMonth: index [
        <category: 'accessing'>
        ^((self nameOfMonth: index) first: 3) asSymbol
    ]

    day [
        <category: 'accessing'>
        ^self dayOfMonth
    ]

    month [
        <category: 'accessing'>
        ^self monthIndex
    ]

    dayName [
        <category: 'accessing'>
        ^self weekday
    ]

    shortMonthName [
        <category: 'accessing'>
        ^self class shortNameOfMonth: self monthIndex
    ]

    daysLeftInMonth [
        <category: 'accessing'>
        ^self daysInMonth - self dayOfMonth
    ]

    daysFromBaseDay [
        <category: 'accessing'>
        ^self subtractDate: (Date year: 1901 month: 1 day: 1)
    ]

    dayOfWeekAbbreviation [
        <category: 'accessing'>
        ^(self dayName first: 3) asSymbol
    ]
]

DateAndTime extend [ <alias: #DateTime> ]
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

    asValue [
        <category: 'converting'>
        ^ValueHolder with: self
    ]
]

Duration extend [
    Duration class >> milliseconds: count [
        <category: 'instance creation'>
        ^self milliSeconds: count
    ]
]

Delay extend [
    value: aBlock onTimeoutDo: timeoutBlock [
        <category: 'waiting'>
        ^aBlock valueWithin: self delayDuration onTimeout: timeoutBlock
    ]
]

SystemDictionary extend [
    getArgc [
        <category: 'arguments'>
        ^self arguments size
    ]
]
