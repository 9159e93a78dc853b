AbstractFileReference subclass: FileReference [
    | filesystem path |
    <comment: 'I am a path in a file system: ''notes.txt'' asFileReference.'>
    <category: 'Files-References'>

    FileReference class >> fileSystem: aFileSystem path: aPath [
        <category: 'instance creation'>
        ^self new setFileSystem: aFileSystem path: aPath
    ]

    FileReference class >> / aString [
        <category: 'instance creation'>
        ^FileSystem disk / aString
    ]

    FileReference class >> newTempFilePrefix: prefix suffix: suffix [
        "Answers a name in the temporary directory that is not in use, and is hard to guess."
        <category: 'instance creation'>
        | random reference |
        random := Random new.
        [reference := FileLocator temp / (prefix , (random nextInteger: 1000000000) printString , suffix).
        reference exists] whileTrue.
        ^reference asFileReference
    ]

    fileSystem [
        <category: 'accessing'>
        ^filesystem
    ]

    path [
        <category: 'accessing'>
        ^path
    ]

    withPath: aPath [
        <category: 'navigating'>
        ^filesystem referenceTo: aPath
    ]

    renameTo: aString [
        <category: 'copying and moving'>
        path := (super renameTo: aString) path
    ]

    asFileReference [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        filesystem isDiskFileSystem
            ifTrue: [aStream nextPutAll: 'File @ '; nextPutAll: path pathString]
            ifFalse: [aStream nextPutAll: 'memory://'; nextPutAll: self fullName]
    ]

    setFileSystem: aFileSystem path: aPath [
        <category: 'private'>
        filesystem := aFileSystem.
        path := aPath
    ]
]
