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
        position < self limit ifTrue: [super nextPut: anObject] ifFalse: [limitBlock value].
        ^anObject
    ]

    next: count putAll: sequence startingAt: start [
        <category: 'writing'>
        | room |
        room := self limit - position max: 0.
        super next: (count min: room) putAll: sequence startingAt: start.
        count > room ifTrue: [limitBlock value].
        ^sequence
    ]

    limit [
        <category: 'accessing'>
        ^limit ifNil: [SmallInteger maxVal]
    ]

    limit: anInteger [
        <category: 'accessing'>
        limit := anInteger.
        position > limit ifTrue: [position := limit. limitBlock value]
    ]

    limitBlock [
        <category: 'accessing'>
        ^limitBlock
    ]

    limitBlock: aBlock [
        <category: 'accessing'>
        limitBlock := aBlock
    ]

    setLimit: anInteger limitBlock: aBlock [
        <category: 'accessing'>
        self limitBlock: aBlock; limit: anInteger
    ]
]
