Object subclass: MemoryStore [
    | root |
    <comment: 'I keep files in memory, and answer the same messages as DiskStore. A directory is a Dictionary from
        names to directories and MemoryFiles.'>
    <category: 'Files-Private'>

    initialize [
        <category: 'initialization'>
        root := Dictionary new
    ]

    workingDirectory [
        <category: 'accessing'>
        ^Path root
    ]

    kindOf: aPath [
        <category: 'accessing'>
        ^(self entryAt: aPath) ifNotNil: [:entry | entry isDictionary ifTrue: [#directory] ifFalse: [#file]]
    ]

    isLink: aPath [
        <category: 'accessing'>
        ^false
    ]

    mayAccess: aPath toWrite: aBoolean [
        <category: 'accessing'>
        ^(self entryAt: aPath) notNil
    ]

    sizeOf: aPath [
        <category: 'accessing'>
        ^(self kindOf: aPath) == #directory ifTrue: [0] ifFalse: [(self fileAt: aPath) size]
    ]

    modificationTimeOf: aPath [
        <category: 'accessing'>
        ^(self fileAt: aPath) modificationTime
    ]

    namesIn: aPath [
        <category: 'accessing'>
        ^(self directoryAt: aPath) keys asArray
    ]

    openToRead: aPath [
        <category: 'opening'>
        ^MemoryFileHandle on: (self fileAt: aPath) path: aPath
    ]

    openToWrite: aPath [
        <category: 'opening'>
        (self entryAt: aPath) ifNil: [self at: aPath put: MemoryFile new].
        ^self openToRead: aPath
    ]

    createDirectory: aPath [
        <category: 'changing'>
        (self entryAt: aPath) ifNotNil: [^DirectoryExists signalOn: aPath].
        self at: aPath put: Dictionary new
    ]

    delete: aPath [
        <category: 'changing'>
        | entry |
        entry := self existingEntryAt: aPath.
        (entry isDictionary and: [entry notEmpty]) ifTrue: [^FileException signalOn: aPath because: 'Directory not empty'].
        (self directoryAt: aPath parent) removeKey: aPath basename
    ]

    rename: aPath to: newPath [
        <category: 'changing'>
        (aPath contains: newPath) ifTrue: [^FileException signalOn: aPath because: 'cannot move a directory into itself'].
        self at: newPath put: (self existingEntryAt: aPath).
        (self directoryAt: aPath parent) removeKey: aPath basename.
        ^true
    ]

    at: aPath put: entry [
        <category: 'private'>
        (self directoryAt: aPath parent) at: aPath basename put: entry
    ]

    entryAt: aPath [
        <category: 'private'>
        ^aPath canonicalize segments inject: root into: [:entry :name |
            entry isDictionary ifTrue: [entry at: name ifAbsent: [nil]]]
    ]

    existingEntryAt: aPath [
        <category: 'private'>
        ^(self entryAt: aPath) ifNil: [FileDoesNotExistException signalOn: aPath]
    ]

    directoryAt: aPath [
        <category: 'private'>
        ^(self kindOf: aPath) == #directory ifTrue: [self entryAt: aPath] ifFalse: [DirectoryDoesNotExist signalOn: aPath]
    ]

    fileAt: aPath [
        <category: 'private'>
        (self kindOf: aPath) == #directory ifTrue: [^FileException signalOn: aPath because: 'Is a directory'].
        ^self existingEntryAt: aPath
    ]
]
