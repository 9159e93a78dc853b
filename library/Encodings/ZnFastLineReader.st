Object subclass: ZnFastLineReader [
    | stream |
    <comment: 'I read a stream of characters line by line, whether its lines end with CR, LF or CRLF.'>
    <category: 'Encodings'>

    ZnFastLineReader class >> on: aStream [
        <category: 'instance creation'>
        ^self new on: aStream
    ]

    on: aStream [
        <category: 'initialization'>
        stream := aStream
    ]

    atEnd [
        <category: 'reading'>
        ^stream atEnd
    ]

    nextLine [
        <category: 'reading'>
        ^stream nextLine
    ]

    linesDo: aBlock [
        <category: 'reading'>
        [self atEnd] whileFalse: [aBlock value: self nextLine]
    ]

    close [
        <category: 'reading'>
        stream close
    ]
]
