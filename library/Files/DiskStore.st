Object subclass: DiskStore [
    <comment: 'I carry out file operations on the disk. My system calls answer a negative error number when they
        fail.'>
    <category: 'Files-Private'>

    DiskStore class >> delimiter [
        <category: 'accessing'>
        ^$/
    ]

    workingDirectory [
        <category: 'accessing'>
        ^self realPathOf: Path workingDirectory
    ]

    executable [
        <category: 'accessing'>
        ^self realPathOf: '/proc/self/exe' asPath
    ]

    kindOf: aPath [
        "Answers #file, #directory or, if nothing is there, nil."
        <category: 'accessing'>
        | mode |
        mode := self modeOf: aPath pathString followingLinks: true.
        mode < 0 ifTrue: [^nil].
        ^(mode bitAnd: 8r170000) = 8r040000 ifTrue: [#directory] ifFalse: [#file]
    ]

    isLink: aPath [
        <category: 'accessing'>
        | mode |
        mode := self modeOf: aPath pathString followingLinks: false.
        ^mode >= 0 and: [(mode bitAnd: 8r170000) = 8r120000]
    ]

    mayAccess: aPath toWrite: aBoolean [
        <category: 'accessing'>
        ^(self basicAccess: aPath pathString toWrite: aBoolean) = 0
    ]

    sizeOf: aPath [
        <category: 'accessing'>
        ^(FileException check: (self basicSizeOf: aPath pathString) on: aPath) truncated
    ]

    modificationTimeOf: aPath [
        <category: 'accessing'>
        ^(FileException check: (self basicModificationTimeOf: aPath pathString) on: aPath) truncated
    ]

    namesIn: aPath [
        <category: 'accessing'>
        | names |
        names := self basicNamesIn: aPath pathString.
        ^names isInteger ifTrue: [self checkDirectory: names on: aPath] ifFalse: [names]
    ]

    openToRead: aPath [
        <category: 'opening'>
        ^self open: aPath writable: false
    ]

    openToWrite: aPath [
        <category: 'opening'>
        ^self open: aPath writable: true
    ]

    createDirectory: aPath [
        <category: 'changing'>
        self checkDirectory: (self basicCreateDirectory: aPath pathString) on: aPath
    ]

    delete: aPath [
        <category: 'changing'>
        FileException check: (self basicDelete: aPath pathString) on: aPath
    ]

    rename: aPath to: newPath [
        "Answers false if the two are on different devices."
        <category: 'changing'>
        ^(FileException check: (self basicRename: aPath pathString to: newPath pathString) on: aPath) > 0
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class
    ]

    hash [
        <category: 'comparing'>
        ^self class hash
    ]

    open: aPath writable: aBoolean [
        <category: 'private'>
        | descriptor |
        descriptor := FileException check: (self basicOpen: aPath pathString writable: aBoolean) on: aPath.
        ^DiskFileHandle descriptor: descriptor path: aPath
    ]

    realPathOf: aPath [
        <category: 'private'>
        | answer |
        answer := self basicRealPathOf: aPath pathString.
        ^answer isInteger ifTrue: [FileException check: answer on: aPath] ifFalse: [answer asPath]
    ]

    checkDirectory: result on: aPath [
        <category: 'private'>
        result = FileException missing ifTrue: [^DirectoryDoesNotExist signalOn: aPath].
        result = FileException existing ifTrue: [^DirectoryExists signalOn: aPath].
        ^FileException check: result on: aPath
    ]

    basicOpen: aString writable: aBoolean [
        <category: 'system calls'>
        <runtime: 'file_open' answers: #(SmallInteger)>
    ]

    modeOf: aString followingLinks: aBoolean [
        <category: 'system calls'>
        <runtime: 'path_mode' answers: #(SmallInteger)>
    ]

    basicAccess: aString toWrite: aBoolean [
        <category: 'system calls'>
        <runtime: 'path_access' answers: #(SmallInteger)>
    ]

    basicSizeOf: aString [
        <category: 'system calls'>
        <runtime: 'path_size' answers: #(SmallInteger Float)>
    ]

    basicModificationTimeOf: aString [
        <category: 'system calls'>
        <runtime: 'path_modification_time' answers: #(SmallInteger Float)>
    ]

    basicRealPathOf: aString [
        <category: 'system calls'>
        <runtime: 'path_resolve' answers: #(SmallInteger String)>
    ]

    basicNamesIn: aString [
        <category: 'system calls'>
        <runtime: 'path_list' answers: #(SmallInteger Array String)>
    ]

    basicCreateDirectory: aString [
        <category: 'system calls'>
        <runtime: 'path_create_directory' answers: #(SmallInteger)>
    ]

    basicDelete: aString [
        <category: 'system calls'>
        <runtime: 'path_delete' answers: #(SmallInteger)>
    ]

    basicRename: aString to: newString [
        <category: 'system calls'>
        <runtime: 'path_rename' answers: #(SmallInteger)>
    ]
]
