Object subclass: FileSystem [
    | store |
    <comment: 'I am a tree of directories and files, on the disk or in memory. My store does the work.'>
    <category: 'Files-References'>

    FileSystem class >> disk [
        <category: 'instance creation'>
        ^self store: DiskStore new
    ]

    FileSystem class >> memory [
        "Answers a new, empty file system that lasts as long as something refers to it."
        <category: 'instance creation'>
        ^self store: MemoryStore new
    ]

    FileSystem class >> store: aStore [
        <category: 'instance creation'>
        ^self new setStore: aStore
    ]

    FileSystem class >> root [
        <category: 'references'>
        ^self disk root
    ]

    FileSystem class >> workingDirectory [
        <category: 'references'>
        ^self disk workingDirectory
    ]

    FileSystem class >> / aString [
        <category: 'references'>
        ^self disk / aString
    ]

    FileSystem class >> * aString [
        <category: 'references'>
        ^self disk * aString
    ]

    root [
        <category: 'references'>
        ^self referenceTo: Path root
    ]

    workingDirectory [
        <category: 'references'>
        ^self referenceTo: store workingDirectory
    ]

    / aString [
        <category: 'references'>
        ^self root / aString
    ]

    * aString [
        <category: 'references'>
        ^self referenceTo: Path * aString
    ]

    referenceTo: aPathOrString [
        <category: 'references'>
        ^FileReference fileSystem: self path: aPathOrString asPath
    ]

    resolve: aPathOrString [
        <category: 'operations'>
        ^store workingDirectory resolve: aPathOrString
    ]

    exists: aPathOrString [
        <category: 'operations'>
        ^(self referenceTo: aPathOrString) exists
    ]

    isFile: aPathOrString [
        <category: 'operations'>
        ^(self referenceTo: aPathOrString) isFile
    ]

    isDirectory: aPathOrString [
        <category: 'operations'>
        ^(self referenceTo: aPathOrString) isDirectory
    ]

    createDirectory: aPathOrString [
        <category: 'operations'>
        (self referenceTo: aPathOrString) createDirectory
    ]

    ensureCreateDirectory: aPathOrString [
        <category: 'operations'>
        (self referenceTo: aPathOrString) ensureCreateDirectory
    ]

    delete: aPathOrString [
        <category: 'operations'>
        (self referenceTo: aPathOrString) delete
    ]

    copy: source to: destination [
        <category: 'operations'>
        (self referenceTo: source) copyTo: (self referenceTo: destination)
    ]

    move: source to: destination [
        <category: 'operations'>
        (self referenceTo: source) moveTo: (self referenceTo: destination)
    ]

    store [
        <category: 'accessing'>
        ^store
    ]

    delimiter [
        <category: 'accessing'>
        ^$/
    ]

    isDiskFileSystem [
        <category: 'testing'>
        ^store class == DiskStore
    ]

    isMemoryFileSystem [
        <category: 'testing'>
        ^store class == MemoryStore
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [store = other store]
    ]

    hash [
        <category: 'comparing'>
        ^store hash
    ]

    setStore: aStore [
        <category: 'private'>
        store := aStore
    ]
]
