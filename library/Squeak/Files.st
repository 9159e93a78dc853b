"The ways of Squeak and Cuis to files."

String extend [
    asFileEntry [
        <category: 'converting'>
        ^self asFileReference
    ]

    asDirectoryEntry [
        <category: 'converting'>
        ^self asFileReference
    ]
]

AbstractFileReference extend [
    fileContents [
        <category: 'contents'>
        ^self contents
    ]

    textContents [
        <category: 'contents'>
        ^self contents
    ]

    fileContents: aString [
        <category: 'contents'>
        self forceWriteStreamDo: [:output | output nextPutAll: aString]
    ]

    appendContents: aString [
        <category: 'contents'>
        self appendStreamDo: [:output | output nextPutAll: aString]
    ]

    forceWriteStreamDo: aBlock [
        <category: 'contents'>
        ^FileStream forceNewFileNamed: self do: aBlock
    ]

    pathName [
        <category: 'accessing'>
        ^self fullName
    ]

    fileSize [
        <category: 'accessing'>
        ^self size
    ]
]

FileReadStream extend [
    contentsOfEntireFile [
        "Answer all of the file, and close it."
        <category: 'reading'>
        self atStart ifFalse: [self reset].
        ^[self upToEnd] ensure: [self close]
    ]
]
