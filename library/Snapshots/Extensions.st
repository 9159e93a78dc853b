SystemDictionary extend [
    snapshot: aFileName resume: aBlock [
        "Writes an executable that starts with the objects that globals and aBlock reach now, and evaluates aBlock.
         This program goes on. The name may be a String or a FileReference."
        <category: 'snapshots'>
        (Snapshot resuming: aBlock) writeTo: (aFileName isString ifTrue: [aFileName] ifFalse: [aFileName pathString])
    ]
]

Runtime extend [
    Runtime class >> resume [
        <category: 'snapshots'>
        <entry: 'resume' neededBy: 'snapshot_write'>
        HasFailed := nil.
        (self reportErrorsIn: [Snapshot resume]) ifTrue: [self awaitProcesses].
        self exit: 0
    ]
]

Process extend [
    resumeFromSnapshot: aSnapshot [
        "My thread is gone, with its stack, so my ensure: blocks do not run."
        <category: 'snapshots'>
        hasStarted == true ifFalse: [^self].
        timeout := nil.
        self finish
    ]
]

Semaphore extend [
    resumeFromSnapshot: aSnapshot [
        "My waiters are gone, and so is the process in my critical section."
        <category: 'snapshots'>
        state ifNil: [^self].
        self isEmpty ifFalse: [state := ByteArray new: state size].
        (isLock notNil and: [self isSignaled not]) ifTrue: [self signal]
    ]
]

Mutex extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        owner := nil
    ]
]

Monitor extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        super resumeFromSnapshot: aSnapshot.
        waiters := OrderedCollection new.
        namedWaiters := nil
    ]
]

Promise extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        (isPledged isNil or: [isClaimed]) ifTrue: [^self].
        aSnapshot whenSettled: [self rejectWith: 'its process did not survive the snapshot']
    ]
]

Generator extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        (process isNil or: [isFinished]) ifTrue: [^self].
        failure := Error new messageText: 'the process of this Generator did not survive the snapshot'; yourself.
        supply openForEver
    ]
]

Mourner extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        aSnapshot whenSettled: [self start; wake]
    ]
]

DiskFileHandle extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        self survivesSnapshots ifFalse: [descriptor := nil]
    ]

    survivesSnapshots [
        "Only standard input does, and it is then the new program's."
        <category: 'snapshots'>
        ^descriptor == 0
    ]
]

MemoryFileHandle extend [
    survivesSnapshots [
        <category: 'snapshots'>
        ^true
    ]
]

AbstractFileStream extend [
    resumeFromSnapshot: aSnapshot [
        "What is in my buffer belongs to the program that wrote the snapshot."
        <category: 'snapshots'>
        handle survivesSnapshots ifFalse: [self discardBuffer]
    ]
]

FileWriteStream extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        super resumeFromSnapshot: aSnapshot.
        self closed ifTrue: [OpenStreams remove: self ifAbsent: []]
    ]
]

TextFileReadStream extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        self == StandardInput ifTrue: [bufferStart := index := limit := 0].
        super resumeFromSnapshot: aSnapshot
    ]
]

Random extend [
    resumeFromSnapshot: aSnapshot [
        "Otherwise atRandom would answer the same in every run."
        <category: 'snapshots'>
        self == Shared ifTrue: [self initialize]
    ]
]
