Stream subclass: ZnBufferedReadStream [
    | stream |
    <comment: 'I stand where Zinc would put a buffer. Files have their own, so I pass each request to the stream
        that I wrap.'>
    <category: 'Encodings'>

    ZnBufferedReadStream class >> on: aStream [
        <category: 'instance creation'>
        ^self new on: aStream
    ]

    ZnBufferedReadStream class >> on: aStream do: aBlock [
        <category: 'instance creation'>
        ^aBlock value: (self on: aStream)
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

    collectionSpecies [
        <category: 'accessing'>
        ^stream collectionSpecies
    ]

    position [
        <category: 'accessing'>
        ^stream position
    ]

    position: anInteger [
        <category: 'accessing'>
        stream position: anInteger
    ]

    size [
        <category: 'accessing'>
        ^stream size
    ]

    atEnd [
        <category: 'reading'>
        ^stream atEnd
    ]

    next [
        <category: 'reading'>
        ^stream next
    ]

    next: count [
        <category: 'reading'>
        ^stream next: count
    ]

    next: count into: buffer [
        <category: 'reading'>
        ^stream next: count into: buffer
    ]

    readInto: buffer startingAt: start count: count [
        <category: 'reading'>
        ^stream readInto: buffer startingAt: start count: count
    ]

    peek [
        <category: 'reading'>
        ^stream peek
    ]

    peekFor: anObject [
        <category: 'reading'>
        ^stream peekFor: anObject
    ]

    skip: count [
        <category: 'reading'>
        stream skip: count
    ]

    back [
        <category: 'reading'>
        ^stream back
    ]

    upTo: anObject [
        <category: 'reading'>
        ^stream upTo: anObject
    ]

    upToEnd [
        <category: 'reading'>
        ^stream upToEnd
    ]

    contents [
        <category: 'reading'>
        ^self upToEnd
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
