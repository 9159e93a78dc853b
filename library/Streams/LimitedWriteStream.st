WriteStream subclass: LimitedWriteStream [
    | limit limitBlock |
    <comment: 'I take only so many elements, and evaluate a block when offered more. That cuts short the
        printing of a huge or cyclic structure.'>
    <category: 'Streams'>

    LimitedWriteStream class >> on: aCollection limit: anInteger limitBlock: aBlock [
        <category: 'instance creation'>
        ^(self on: aCollection) limit: anInteger limitBlock: aBlock
    ]

    limit: anInteger limitBlock: aBlock [
        <category: 'initialization'>
        limit := anInteger.
        limitBlock := aBlock
    ]

    nextPut: anObject [
        <category: 'writing'>
        ^position < limit ifTrue: [super nextPut: anObject] ifFalse: [limitBlock value]
    ]

    next: count putAll: sequence startingAt: start [
        <category: 'writing'>
        | room |
        room := limit - position.
        super next: (count min: room) putAll: sequence startingAt: start.
        count > room ifTrue: [limitBlock value].
        ^sequence
    ]

    limit [
        <category: 'accessing'>
        ^limit
    ]
]
