AbstractFileReference subclass: FileLocator [
    | origin path |
    <comment: 'I am a path from a well-known place, which is looked up each time that I am used: FileLocator home /
        ''notes.txt''.'>
    <category: 'Files-References'>

    FileLocator class >> root [
        <category: 'origins'>
        ^self origin: #root
    ]

    FileLocator class >> home [
        <category: 'origins'>
        ^self origin: #home
    ]

    FileLocator class >> temp [
        <category: 'origins'>
        ^self origin: #temp
    ]

    FileLocator class >> workingDirectory [
        <category: 'origins'>
        ^self origin: #workingDirectory
    ]

    FileLocator class >> cwd [
        <category: 'origins'>
        ^self workingDirectory
    ]

    FileLocator class >> image [
        "The executable, which is what a compiled program has for an image."
        <category: 'origins'>
        ^self origin: #image
    ]

    FileLocator class >> imageDirectory [
        <category: 'origins'>
        ^self origin: #imageDirectory
    ]

    FileLocator class >> origin: aSymbol [
        <category: 'instance creation'>
        ^self origin: aSymbol path: Path workingDirectory
    ]

    FileLocator class >> origin: aSymbol path: aPath [
        <category: 'instance creation'>
        ^self new setOrigin: aSymbol path: aPath
    ]

    origin [
        <category: 'accessing'>
        ^origin
    ]

    path [
        <category: 'accessing'>
        ^path
    ]

    fileSystem [
        <category: 'accessing'>
        ^FileSystem disk
    ]

    withPath: aPath [
        <category: 'navigating'>
        ^self class origin: origin path: aPath
    ]

    parent [
        <category: 'navigating'>
        ^path isEmpty ifTrue: [self asFileReference parent] ifFalse: [super parent]
    ]

    renameTo: aString [
        <category: 'navigating'>
        super renameTo: aString.
        path := path withName: aString
    ]

    resolve [
        <category: 'navigating'>
        ^self asFileReference
    ]

    asFileReference [
        <category: 'converting'>
        ^self fileSystem referenceTo: self originPath / path
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPut: ${; nextPutAll: origin; nextPut: $}.
        path do: [:each | aStream nextPut: $/; nextPutAll: each]
    ]

    originPath [
        <category: 'private'>
        origin == #root ifTrue: [^Path root].
        origin == #home ifTrue: [^(OSEnvironment current at: 'HOME') asPath].
        origin == #temp ifTrue: [^(OSEnvironment current at: 'TMPDIR' ifAbsent: ['/tmp']) asPath].
        origin == #workingDirectory ifTrue: [^self store workingDirectory].
        origin == #image ifTrue: [^self store executable].
        origin == #imageDirectory ifTrue: [^self store executable parent].
        ^self error: 'there is no place called ' , origin
    ]

    setOrigin: aSymbol path: aPath [
        <category: 'private'>
        origin := aSymbol.
        path := aPath
    ]
]
