AbstractFileStream subclass: FileWriteStream [
    | hasMoved hasFailed |
    <comment: 'I write bytes to a file, from its start. If I am only written and then closed, the file holds just
        what I wrote; once I have been positioned, the rest of it stays. The end of the program closes me if nothing
        else has.'>
    <category: 'Files-Streams'>
    OpenStreams := nil.

    FileWriteStream class >> on: aHandle [
        <category: 'instance creation'>
        | stream |
        stream := super on: aHandle.
        Runtime critical: [self openStreams add: stream].
        ^stream
    ]

    FileWriteStream class >> openStreams [
        <category: 'private'>
        ^OpenStreams ifNil: [
            Runtime beforeExit: [self closeAll].
            OpenStreams := IdentitySet new]
    ]

    FileWriteStream class >> closeAll [
        <category: 'private'>
        (Runtime critical: [OpenStreams asArray]) do: [:each | Runtime reportErrorsIn: [each abandon]]
    ]

    nextPut: aByte [
        <category: 'writing'>
        self nextByte: aByte asInteger.
        ^aByte
    ]

    nextPutAll: aCollection [
        <category: 'writing'>
        | done |
        aCollection class == ByteArray ifFalse: [^super nextPutAll: aCollection].
        done := 0.
        [done < aCollection size] whileTrue: [
            | count |
            index >= buffer size ifTrue: [self flush].
            count := aCollection size - done min: buffer size - index.
            buffer replaceFrom: index + 1 to: index + count with: aCollection startingAt: done + 1.
            index := index + count.
            done := done + count].
        ^aCollection
    ]

    truncate [
        "Drops what the file holds after my position."
        <category: 'writing'>
        self flush.
        handle truncate
    ]

    position: offset [
        <category: 'positioning'>
        self flush; seek: offset.
        hasMoved := true
    ]

    size [
        <category: 'positioning'>
        self flush.
        ^super size
    ]

    flush [
        "If this fails, as on a full disk, I keep just what has not been written, so it may be tried again.
         Termination must not come between a write and my note of it, or closing would write it twice."
        <category: 'finishing'>
        <noInline>
        [[hasFailed := true.
        self discardFirst: (self openHandle write: buffer count: index).
        hasFailed := false] valueUninterruptably.
        index > 0] whileTrue
    ]

    close [
        <category: 'finishing'>
        self closed ifTrue: [^self].
        Runtime critical: [OpenStreams remove: self ifAbsent: []].
        [(hasMoved or: [self position = 0]) ifTrue: [self flush] ifFalse: [self truncate]] ensure: [super close]
    ]

    abandon [
        <category: 'private'>
        hasFailed ifTrue: [[self close] on: FileException do: [:again | ]] ifFalse: [self close]
    ]

    discardFirst: count [
        <category: 'private'>
        buffer replaceFrom: 1 to: index - count with: buffer startingAt: count + 1.
        bufferStart := bufferStart + count.
        index := index - count
    ]

    nextByte: byte [
        <category: 'private'>
        index >= buffer size ifTrue: [self flush].
        buffer at: index + 1 put: byte.
        index := index + 1
    ]

    setHandle: aHandle [
        <category: 'private'>
        super setHandle: aHandle.
        hasMoved := hasFailed := false
    ]
]
