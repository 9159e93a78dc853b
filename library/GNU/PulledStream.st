Stream subclass: PulledStream [
    | producer upcoming |
    <comment: 'I ask a block for each element only when it is needed, so I may be endless. The block answers an Array of
        that one element, or an empty Array at the end.'>
    <category: 'GNU'>
]

PulledStream extend [
    PulledStream class >> from: aBlock [
        <category: 'instance creation'>
        ^self new setProducer: aBlock
    ]

    atEnd [
        <category: 'reading'>
        ^(upcoming ifNil: [upcoming := producer value]) isEmpty
    ]

    peek [
        <category: 'reading'>
        ^self atEnd ifFalse: [upcoming first]
    ]

    next [
        <category: 'reading'>
        | element |
        self atEnd ifTrue: [^nil].
        element := upcoming first.
        upcoming := nil.
        ^element
    ]

    setProducer: aBlock [
        <category: 'private'>
        producer := aBlock
    ]
]
