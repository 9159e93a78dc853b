WriteStream subclass: ReadWriteStream [
    <comment: 'I read and write a sequenceable collection at one position.'>
    <category: 'Streams'>

    ReadWriteStream class >> on: aCollection from: start to: stop [
        <category: 'instance creation'>
        ^(super on: aCollection from: start to: stop) setFrom: start to: (stop min: aCollection size)
    ]

    contents [
        "Answer all that was written, wherever the position is."
        <category: 'accessing'>
        ^collection copyFrom: 1 to: self size
    ]

    next [
        <category: 'reading'>
        ^position < readLimit ifTrue: [collection at: (position := position + 1)]
    ]
]
