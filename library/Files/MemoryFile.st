Object subclass: MemoryFile [
    | bytes size modificationTime |
    <comment: 'I am the contents of a file in a MemoryStore: the first size of my bytes.'>
    <category: 'Files-Private'>

    initialize [
        <category: 'initialization'>
        bytes := ByteArray new.
        size := 0.
        modificationTime := DateAndTime now asUnixTime
    ]

    modificationTime [
        <category: 'accessing'>
        ^modificationTime
    ]

    size [
        <category: 'accessing'>
        ^size
    ]

    at: position readInto: buffer after: offset [
        <category: 'reading and writing'>
        | count |
        count := buffer size - offset min: size - position.
        count <= 0 ifTrue: [^0].
        buffer replaceFrom: offset + 1 to: offset + count with: bytes startingAt: position + 1.
        ^count
    ]

    at: position write: buffer count: count [
        <category: 'reading and writing'>
        position + count > bytes size ifTrue: [bytes := bytes , (ByteArray new: position + count)].
        bytes replaceFrom: position + 1 to: position + count with: buffer startingAt: 1.
        size := size max: position + count.
        modificationTime := DateAndTime now asUnixTime
    ]

    truncateTo: newSize [
        <category: 'reading and writing'>
        size := size min: newSize.
        bytes := bytes first: size
    ]
]
