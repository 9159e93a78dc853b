Object subclass: FileStream [
    <alias: #StandardFileStream>
    <alias: #MultiByteFileStream>
    <comment: 'My class side opens files, and answers the standard streams. A stream either reads or writes.'>
    <category: 'Squeak'>

    FileStream class >> stdin [
        <category: 'standard streams'>
        ^Stdio stdin
    ]

    FileStream class >> stdout [
        <category: 'standard streams'>
        ^Stdio stdout
    ]

    FileStream class >> stderr [
        <category: 'standard streams'>
        ^Stdio stderr
    ]

    FileStream class >> readOnlyFileNamed: path [
        <category: 'opening'>
        ^path asFileReference readStream
    ]

    FileStream class >> oldFileNamed: path [
        <category: 'opening'>
        ^self readOnlyFileNamed: path
    ]

    FileStream class >> forceNewFileNamed: path [
        <category: 'opening'>
        ^path asFileReference writeStream truncate; yourself
    ]

    FileStream class >> newFileNamed: path [
        <category: 'opening'>
        path asFileReference createFile.
        ^self forceNewFileNamed: path
    ]

    FileStream class >> fileNamed: path [
        "Read the file if it exists, and otherwise write it."
        <category: 'opening'>
        ^path asFileReference exists ifTrue: [self oldFileNamed: path] ifFalse: [self newFileNamed: path]
    ]

    FileStream class >> readOnlyFileNamed: path do: aBlock [
        <category: 'opening'>
        ^self closing: (self readOnlyFileNamed: path) after: aBlock
    ]

    FileStream class >> oldFileNamed: path do: aBlock [
        <category: 'opening'>
        ^self closing: (self oldFileNamed: path) after: aBlock
    ]

    FileStream class >> forceNewFileNamed: path do: aBlock [
        <category: 'opening'>
        ^self closing: (self forceNewFileNamed: path) after: aBlock
    ]

    FileStream class >> newFileNamed: path do: aBlock [
        <category: 'opening'>
        ^self closing: (self newFileNamed: path) after: aBlock
    ]

    FileStream class >> fileNamed: path do: aBlock [
        <category: 'opening'>
        ^self closing: (self fileNamed: path) after: aBlock
    ]

    FileStream class >> closing: aStream after: aBlock [
        <category: 'private'>
        ^[aBlock value: aStream] ensure: [aStream close]
    ]
]
