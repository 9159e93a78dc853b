Object subclass: DiskFileHandle [
    | descriptor path |
    <comment: 'I am an open file of the operating system, without a buffer. Positions cross to C as Floats, which
        are exact where a small target''s SmallIntegers are not.'>
    <category: 'Files-Private'>

    DiskFileHandle class >> descriptor: anInteger path: aPath [
        <category: 'instance creation'>
        ^self new setDescriptor: anInteger path: aPath
    ]

    path [
        <category: 'accessing'>
        ^path
    ]

    size [
        <category: 'accessing'>
        ^(self check: (self sizeOf: descriptor)) truncated
    ]

    position: offset [
        <category: 'accessing'>
        self check: (self seek: descriptor to: offset asFloat)
    ]

    readInto: bytes after: offset [
        "Answers how many bytes it put after the first offset; none only at the end."
        <category: 'reading and writing'>
        ^self check: (self read: descriptor into: bytes after: offset)
    ]

    write: bytes count: count [
        "Answers how many of them went."
        <category: 'reading and writing'>
        ^self check: (self write: descriptor from: bytes count: count)
    ]

    truncate [
        "Drops what follows my position, if I am a regular file."
        <category: 'reading and writing'>
        self check: (self truncateDescriptor: descriptor)
    ]

    close [
        <category: 'reading and writing'>
        | open |
        open := descriptor ifNil: [^self].
        descriptor := nil.
        self check: (self close: open)
    ]

    check: result [
        <category: 'private'>
        ^FileException check: result on: path
    ]

    setDescriptor: anInteger path: aPath [
        <category: 'private'>
        descriptor := anInteger.
        path := aPath
    ]

    read: anInteger into: bytes after: offset [
        <category: 'system calls'>
        <runtime: 'file_read' answers: #(SmallInteger)>
    ]

    write: anInteger from: bytes count: count [
        <category: 'system calls'>
        <runtime: 'file_write' answers: #(SmallInteger)>
    ]

    seek: anInteger to: aFloat [
        <category: 'system calls'>
        <runtime: 'file_seek' answers: #(SmallInteger)>
    ]

    sizeOf: anInteger [
        <category: 'system calls'>
        <runtime: 'file_size' answers: #(SmallInteger Float)>
    ]

    truncateDescriptor: anInteger [
        <category: 'system calls'>
        <runtime: 'file_truncate' answers: #(SmallInteger)>
    ]

    close: anInteger [
        <category: 'system calls'>
        <runtime: 'file_close' answers: #(SmallInteger)>
    ]
]
