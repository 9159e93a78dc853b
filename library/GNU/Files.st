"GNU Smalltalk's ways to files."

FileStream extend [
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

    FileStream class >> fopen: path mode: mode [
        <category: 'opening'>
        ^self open: path mode: mode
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

    File class >> stripPathFrom: path [
        <category: 'names'>
        ^path asFileReference stripPath
    ]

    File class >> extensionFor: path [
        <category: 'names'>
        ^path asFileReference extension ifEmpty: [''] ifNotEmpty: [:letters | '.' , letters]
    ]

    File class >> fullNameFor: path [
        <category: 'names'>
        ^path asFileReference fullName
    ]
]

Object subclass: Directory [
    <comment: 'My class side answers and makes directories.'>
    <category: 'GNU'>

    Directory class >> working [
        <category: 'directories'>
        ^FileLocator workingDirectory asFileReference
    ]

    Directory class >> home [
        <category: 'directories'>
        ^FileLocator home asFileReference
    ]

    Directory class >> temporary [
        <category: 'directories'>
        ^FileLocator temp asFileReference
    ]

    Directory class >> create: path [
        <category: 'directories'>
        ^path asFileReference createDirectory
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

    open: mode [
        <category: 'streams'>
        ^FileStream open: self mode: mode
    ]

    open: mode ifFail: aBlock [
        <category: 'streams'>
        ^FileStream open: self mode: mode ifFail: aBlock
    ]

    remove [
        <category: 'changing'>
        self delete
    ]

    createDirectories [
        <category: 'changing'>
        self ensureCreateDirectory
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
        <category: 'testing'>
        ^self isSymlink
    ]

    isWriteable [
        <category: 'testing'>
        ^self isWritable
    ]

    entryNames [
        <category: 'enumerating'>
        ^self childNames
    ]

    namesDo: aBlock [
        <category: 'enumerating'>
        self childNames do: aBlock
    ]

    do: aBlock [
        <category: 'enumerating'>
        self children do: aBlock
    ]

    filesMatching: pattern do: aBlock [
        <category: 'enumerating'>
        (self childrenMatching: pattern) do: aBlock
    ]

    namesMatching: pattern do: aBlock [
        <category: 'enumerating'>
        self filesMatching: pattern do: [:each | aBlock value: each basename]
    ]

    allFilesMatching: pattern do: aBlock [
        <category: 'enumerating'>
        (self allChildrenMatching: pattern) do: aBlock
    ]

    asFile [
        <category: 'converting'>
        ^self
    ]
]
