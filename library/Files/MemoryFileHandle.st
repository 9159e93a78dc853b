Object subclass: MemoryFileHandle [
    | file path position |
    <comment: 'I am an open MemoryFile, and answer the same messages as DiskFileHandle.'>
    <category: 'Files-Private'>

    MemoryFileHandle class >> on: aMemoryFile path: aPath [
        <category: 'instance creation'>
        ^self new setFile: aMemoryFile path: aPath
    ]

    path [
        <category: 'accessing'>
        ^path
    ]

    size [
        <category: 'accessing'>
        ^file size
    ]

    position: offset [
        <category: 'accessing'>
        position := offset
    ]

    readInto: bytes after: offset [
        <category: 'reading and writing'>
        | count |
        count := file at: position readInto: bytes after: offset.
        position := position + count.
        ^count
    ]

    write: bytes count: count [
        <category: 'reading and writing'>
        file at: position write: bytes count: count.
        position := position + count.
        ^count
    ]

    truncate [
        <category: 'reading and writing'>
        file truncateTo: position
    ]

    close [
        "There is nothing to release."
        <category: 'reading and writing'>
    ]

    setFile: aMemoryFile path: aPath [
        <category: 'private'>
        file := aMemoryFile.
        path := aPath.
        position := 0
    ]
]
