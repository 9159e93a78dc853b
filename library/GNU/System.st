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
]

DateAndTime extend [ <alias: #DateTime> ]
Mutex extend [ <alias: #RecursionLock> ]
