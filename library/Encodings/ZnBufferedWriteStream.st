Stream subclass: ZnBufferedWriteStream [
    | stream |
    <comment: 'I stand where Zinc would put a buffer. Files have their own, so I pass each request to the stream
        that I wrap.'>
    <category: 'Encodings'>

    ZnBufferedWriteStream class >> on: aStream [
        <category: 'instance creation'>
        ^self new on: aStream
    ]

    ZnBufferedWriteStream class >> on: aStream do: aBlock [
        <category: 'instance creation'>
        | wrapper result |
        wrapper := self on: aStream.
        result := aBlock value: wrapper.
        wrapper flush.
        ^result
    ]

    on: aStream [
        <category: 'accessing'>
        stream := aStream
    ]

    wrappedStream [
        <category: 'accessing'>
        ^stream
    ]

    sizeBuffer: size [
        <category: 'accessing'>
    ]

    isBinary [
        <category: 'accessing'>
        ^stream isBinary
    ]

    position [
        <category: 'accessing'>
        ^stream position
    ]

    position: anInteger [
        <category: 'accessing'>
        stream position: anInteger
    ]

    nextPut: anObject [
        <category: 'writing'>
        ^stream nextPut: anObject
    ]

    nextPutAll: aCollection [
        <category: 'writing'>
        ^stream nextPutAll: aCollection
    ]

    flush [
        <category: 'writing'>
        stream flush
    ]

    finish [
        <category: 'writing'>
        self flush
    ]

    close [
        <category: 'closing'>
        stream close
    ]

    closed [
        <category: 'closing'>
        ^stream closed
    ]
]
