PositionableStream subclass: ReadStream [
    <comment: 'I read the elements of a sequenceable collection. Past the end, next and peek answer nil.'>
    <category: 'Streams'>

    ReadStream class >> on: aCollection from: start to: stop [
        <category: 'instance creation'>
        ^self basicNew on: aCollection from: start to: stop
    ]

    on: aCollection from: start to: stop [
        <category: 'initialization'>
        collection := aCollection.
        position := start - 1 max: 0.
        readLimit := stop min: aCollection size
    ]

    peek [
        <category: 'reading'>
        <often>
        ^position < readLimit ifTrue: [collection at: position + 1]
    ]

    next: count [
        "Answer fewer elements if the stream ends first."
        <category: 'reading'>
        | start |
        start := position + 1.
        position := position + (count max: 0) min: readLimit.
        ^collection copyFrom: start to: position
    ]

    upToEnd [
        <category: 'reading'>
        ^self next: readLimit - position
    ]

    nextPut: anObject [
        <category: 'writing'>
        ^self shouldNotImplement
    ]

    upToElementSatisfying: aBlock [
        "aBlock finds me already past its element, and may read on."
        <category: 'private'>
        | start |
        start := position + 1.
        [position < readLimit] whileTrue: [| index |
            index := position := position + 1.
            (aBlock value: (collection at: index)) ifTrue: [^collection copyFrom: start to: index - 1]].
        ^collection copyFrom: start to: position
    ]
]
