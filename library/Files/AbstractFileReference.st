Object subclass: AbstractFileReference [
    <comment: 'I name a file or a directory, which need not exist, and do everything that can be done to one. A
        subclass says where it is.'>
    <category: 'Files-References'>

    path [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    fileSystem [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    absolutePath [
        <category: 'accessing'>
        ^self asAbsolute path
    ]

    basename [
        <category: 'accessing'>
        ^self absolutePath basename
    ]

    basenameWithoutExtension [
        <category: 'accessing'>
        ^self absolutePath basenameWithoutExtension
    ]

    basenameWithoutExtension: extension [
        <category: 'accessing'>
        ^self basename withoutSuffix: '.' , extension
    ]

    base [
        <category: 'accessing'>
        ^self absolutePath base
    ]

    extension [
        <category: 'accessing'>
        ^self absolutePath extension
    ]

    extensions [
        <category: 'accessing'>
        ^self absolutePath extensions
    ]

    pathSegments [
        <category: 'accessing'>
        ^self absolutePath segments
    ]

    fullName [
        <category: 'accessing'>
        ^self absolutePath pathString
    ]

    pathString [
        <category: 'accessing'>
        ^self fullName
    ]

    size [
        "Answers how many bytes I hold."
        <category: 'accessing'>
        ^self store sizeOf: self location
    ]

    modificationTime [
        <category: 'accessing'>
        ^DateAndTime fromUnixTime: (self store modificationTimeOf: self location)
    ]

    withPath: aPath [
        <category: 'navigating'>
        ^self subclassResponsibility
    ]

    / aString [
        <category: 'navigating'>
        ^self withPath: self path / aString
    ]

    , extension [
        <category: 'navigating'>
        ^self withPath: self path , extension
    ]

    parent [
        <category: 'navigating'>
        ^self withPath: self path parent
    ]

    withExtension: extension [
        <category: 'navigating'>
        ^self withPath: (self path withExtension: extension)
    ]

    withoutExtension [
        <category: 'navigating'>
        ^self withPath: self path withoutExtension
    ]

    resolve: aPathOrString [
        <category: 'navigating'>
        ^self fileSystem referenceTo: (self location resolve: aPathOrString)
    ]

    relativeTo: aReference [
        <category: 'navigating'>
        ^self absolutePath relativeTo: aReference asFileReference absolutePath
    ]

    relativeToReference: aReference [
        <category: 'navigating'>
        ^self relativeTo: aReference
    ]

    resolveString: aString [
        <category: 'navigating'>
        ^self resolve: aString
    ]

    canonicalize [
        <category: 'navigating'>
        ^self withPath: self path canonicalize
    ]

    makeRelative: aReference [
        <category: 'navigating'>
        ^aReference relativeTo: self
    ]

    fullPath [
        <category: 'navigating'>
        ^self absolutePath
    ]

    exists [
        <category: 'testing'>
        ^(self store kindOf: self location) notNil
    ]

    isFile [
        <category: 'testing'>
        ^(self store kindOf: self location) == #file
    ]

    isDirectory [
        <category: 'testing'>
        ^(self store kindOf: self location) == #directory
    ]

    isSymlink [
        <category: 'testing'>
        ^self store isLink: self location
    ]

    isAbsolute [
        <category: 'testing'>
        ^self location isAbsolute
    ]

    isRelative [
        <category: 'testing'>
        ^self isAbsolute not
    ]

    isRoot [
        <category: 'testing'>
        ^self absolutePath isRoot
    ]

    hasChildren [
        <category: 'testing'>
        ^self isDirectory and: [self childNames notEmpty]
    ]

    hasFiles [
        <category: 'testing'>
        ^self isDirectory and: [self files notEmpty]
    ]

    hasDirectories [
        <category: 'testing'>
        ^self isDirectory and: [self directories notEmpty]
    ]

    isChildOf: aReference [
        <category: 'testing'>
        ^self parent = aReference
    ]

    isHidden [
        <category: 'testing'>
        ^self basename beginsWith: '.'
    ]

    isReadable [
        <category: 'testing'>
        ^self store mayAccess: self location toWrite: false
    ]

    isWritable [
        <category: 'testing'>
        ^self store mayAccess: self location toWrite: true
    ]

    hasExtension: aString [
        <category: 'testing'>
        ^self extension = aString
    ]

    contains: aReference [
        <category: 'testing'>
        ^self fileSystem = aReference fileSystem and: [self absolutePath contains: aReference absolutePath]
    ]

    ifExists: aBlock [
        <category: 'testing'>
        ^self ifExists: aBlock ifAbsent: [nil]
    ]

    ifAbsent: aBlock [
        <category: 'testing'>
        ^self ifExists: [self] ifAbsent: aBlock
    ]

    ifExists: existsBlock ifAbsent: absentBlock [
        <category: 'testing'>
        ^self exists ifTrue: [existsBlock cull: self] ifFalse: [absentBlock cull: self]
    ]

    isContainedBy: aReference [
        <category: 'testing'>
        ^aReference contains: self
    ]

    ifFile: fileBlock ifDirectory: directoryBlock ifAbsent: absentBlock [
        <category: 'testing'>
        self exists ifFalse: [^absentBlock value].
        ^self isDirectory ifTrue: [directoryBlock value] ifFalse: [fileBlock value]
    ]

    = other [
        <category: 'comparing'>
        ^(other isKindOf: AbstractFileReference) and: [
            self fileSystem = other fileSystem and: [self absolutePath canonicalize = other absolutePath canonicalize]]
    ]

    hash [
        <category: 'comparing'>
        ^self absolutePath canonicalize hash
    ]

    <= other [
        <category: 'comparing'>
        ^self absolutePath <= other absolutePath
    ]

    asFileReference [
        <category: 'converting'>
        ^self subclassResponsibility
    ]

    asAbsolute [
        <category: 'converting'>
        ^self isAbsolute ifTrue: [self asFileReference] ifFalse: [self fileSystem workingDirectory / self location]
    ]

    asPath [
        <category: 'converting'>
        ^self location
    ]

    contents [
        <category: 'reading'>
        ^self readStreamDo: [:stream | stream upToEnd]
    ]

    binaryContents [
        <category: 'reading'>
        ^self binaryReadStreamDo: [:stream | stream upToEnd]
    ]

    readStream [
        <category: 'reading'>
        ^TextFileReadStream on: (self store openToRead: self location)
    ]

    readStreamDo: aBlock [
        <category: 'reading'>
        ^self using: self readStream do: aBlock
    ]

    readStreamDo: aBlock ifAbsent: absentBlock [
        <category: 'reading'>
        ^self exists ifTrue: [self readStreamDo: aBlock] ifFalse: [absentBlock value]
    ]

    readStreamIfAbsent: absentBlock [
        <category: 'reading'>
        ^self exists ifTrue: [self readStream] ifFalse: [absentBlock value]
    ]

    readStreamEncoded: encoding [
        <category: 'reading'>
        ^ZnCharacterReadStream on: self binaryReadStream encoding: encoding
    ]

    readStreamEncoded: encoding do: aBlock [
        <category: 'reading'>
        ^self binaryReadStreamDo: [:bytes | aBlock value: (ZnCharacterReadStream on: bytes encoding: encoding)]
    ]

    binaryReadStream [
        <category: 'reading'>
        ^FileReadStream on: (self store openToRead: self location)
    ]

    binaryReadStreamDo: aBlock [
        <category: 'reading'>
        ^self using: self binaryReadStream do: aBlock
    ]

    binaryReadStreamDo: aBlock ifAbsent: absentBlock [
        <category: 'reading'>
        ^self exists ifTrue: [self binaryReadStreamDo: aBlock] ifFalse: [absentBlock value]
    ]

    binaryReadStreamIfAbsent: absentBlock [
        <category: 'reading'>
        ^self exists ifTrue: [self binaryReadStream] ifFalse: [absentBlock value]
    ]

    writeStream [
        <category: 'writing'>
        ^TextFileWriteStream on: (self store openToWrite: self location)
    ]

    writeStreamDo: aBlock [
        <category: 'writing'>
        ^self using: self writeStream do: aBlock
    ]

    writeStreamDo: aBlock ifPresent: presentBlock [
        <category: 'writing'>
        ^self exists ifTrue: [presentBlock value] ifFalse: [self writeStreamDo: aBlock]
    ]

    writeStreamIfPresent: presentBlock [
        <category: 'writing'>
        ^self exists ifTrue: [presentBlock value] ifFalse: [self writeStream]
    ]

    writeStreamEncoded: encoding [
        <category: 'writing'>
        ^ZnCharacterWriteStream on: self binaryWriteStream encoding: encoding
    ]

    writeStreamEncoded: encoding do: aBlock [
        <category: 'writing'>
        ^self binaryWriteStreamDo: [:bytes | aBlock value: (ZnCharacterWriteStream on: bytes encoding: encoding)]
    ]

    appendStream [
        <category: 'writing'>
        ^self writeStream setToEnd; yourself
    ]

    appendStreamDo: aBlock [
        <category: 'writing'>
        ^self using: self appendStream do: aBlock
    ]

    binaryWriteStream [
        <category: 'writing'>
        ^FileWriteStream on: (self store openToWrite: self location)
    ]

    binaryWriteStreamDo: aBlock [
        <category: 'writing'>
        ^self using: self binaryWriteStream do: aBlock
    ]

    binaryWriteStreamDo: aBlock ifPresent: presentBlock [
        <category: 'writing'>
        ^self exists ifTrue: [presentBlock value] ifFalse: [self binaryWriteStreamDo: aBlock]
    ]

    childNames [
        "Answers the names in this directory, in order."
        <category: 'enumerating'>
        ^(self store namesIn: self location) sort
    ]

    children [
        <category: 'enumerating'>
        ^self childNames collect: [:each | self / each]
    ]

    files [
        <category: 'enumerating'>
        ^self children select: [:each | each isFile]
    ]

    directories [
        <category: 'enumerating'>
        ^self children select: [:each | each isDirectory]
    ]

    fileNames [
        <category: 'enumerating'>
        ^self files collect: [:each | each basename]
    ]

    directoryNames [
        <category: 'enumerating'>
        ^self directories collect: [:each | each basename]
    ]

    childrenMatching: pattern [
        <category: 'enumerating'>
        ^self children select: [:each | pattern match: each basename]
    ]

    filesMatching: pattern [
        <category: 'enumerating'>
        ^(self childrenMatching: pattern) select: [:each | each isFile]
    ]

    allChildren [
        "Answers me and everything under me, without following links."
        <category: 'enumerating'>
        ^Array streamContents: [:stream | self withAllChildrenDo: [:each | stream nextPut: each]]
    ]

    allChildrenMatching: pattern [
        <category: 'enumerating'>
        ^self allChildren select: [:each | pattern match: each basename]
    ]

    glob: aBlock [
        <category: 'enumerating'>
        ^self allChildren select: aBlock
    ]

    allFiles [
        <category: 'enumerating'>
        ^self allChildren select: [:each | each isFile]
    ]

    allDirectories [
        <category: 'enumerating'>
        ^self allChildren select: [:each | each isDirectory]
    ]

    withAllChildrenDo: aBlock [
        <category: 'enumerating'>
        aBlock value: self.
        self isDirectory ifFalse: [^self].
        self children do: [:each |
            each isSymlink ifTrue: [aBlock value: each] ifFalse: [each withAllChildrenDo: aBlock]]
    ]

    directoriesMatching: pattern [
        <category: 'enumerating'>
        ^(self childrenMatching: pattern) select: [:each | each isDirectory]
    ]

    createDirectory [
        <category: 'creating'>
        self store createDirectory: self location
    ]

    createFile [
        <category: 'creating'>
        self exists ifTrue: [^FileAlreadyExistsException signalOn: self location].
        (self store openToWrite: self location) close
    ]

    ensureCreateDirectory [
        <category: 'creating'>
        self isDirectory ifTrue: [^self].
        self parent ensureCreateDirectory.
        [self createDirectory] on: DirectoryExists do: [:error | self isDirectory ifFalse: [error pass]]
    ]

    ensureCreateFile [
        <category: 'creating'>
        self isFile ifTrue: [^self].
        self parent ensureCreateDirectory.
        (self store openToWrite: self location) close
    ]

    delete [
        "Deletes a file, a link or an empty directory."
        <category: 'deleting'>
        self store delete: self location
    ]

    deleteIfAbsent: aBlock [
        <category: 'deleting'>
        ^(self exists or: [self isSymlink]) ifTrue: [self delete] ifFalse: [aBlock value]
    ]

    ensureDelete [
        <category: 'deleting'>
        self deleteIfAbsent: []
    ]

    deleteAll [
        "Deletes me and everything under me. A link goes, but not what it leads to."
        <category: 'deleting'>
        (self isDirectory and: [self isSymlink not]) ifTrue: [self deleteAllChildren].
        self delete
    ]

    deleteAllChildren [
        <category: 'deleting'>
        self children do: [:each | each deleteAll]
    ]

    ensureDeleteAll [
        <category: 'deleting'>
        (self exists or: [self isSymlink]) ifTrue: [self deleteAll]
    ]

    ensureDeleteAllChildren [
        <category: 'deleting'>
        self exists ifTrue: [self deleteAllChildren]
    ]

    copyTo: aReference [
        <category: 'copying and moving'>
        | destination |
        destination := aReference asFileReference.
        destination exists ifTrue: [^FileAlreadyExistsException signalOn: destination location].
        self isDirectory ifTrue: [^destination createDirectory].
        self binaryReadStreamDo: [:input |
            destination binaryWriteStreamDo: [:output | [input atEnd] whileFalse: [output nextPutAll: (input next: 65536)]]]
    ]

    copyAllTo: aReference [
        <category: 'copying and moving'>
        self allChildren do: [:each | each copyTo: aReference asFileReference / (each relativeTo: self)]
    ]

    moveTo: aReference [
        "Answers where I am afterwards: aReference, or inside it if it is a directory."
        <category: 'copying and moving'>
        | destination |
        destination := aReference asFileReference.
        destination isDirectory ifTrue: [destination := destination / self basename].
        ^self moveExactlyTo: destination
    ]

    renameTo: aString [
        <category: 'copying and moving'>
        ^self moveExactlyTo: self parent / aString
    ]

    store [
        <category: 'private'>
        ^self fileSystem store
    ]

    location [
        "Answers my path as the store needs it."
        <category: 'private'>
        ^self asFileReference path
    ]

    moveExactlyTo: destination [
        <category: 'private'>
        destination exists ifTrue: [^FileAlreadyExistsException signalOn: destination location].
        (self fileSystem = destination fileSystem and: [self store rename: self location to: destination location])
            ifFalse: [self copyAllTo: destination; deleteAll].
        ^destination
    ]

    using: aStream do: aBlock [
        <category: 'private'>
        | hasReturned |
        hasReturned := false.
        ^[| result | result := aBlock value: aStream. hasReturned := true. result]
            ensure: [hasReturned ifTrue: [aStream close] ifFalse: [aStream abandon]]
    ]
]
