Stream subclass: PulledStream [
    | producer species upcoming |
    <comment: 'I ask a block for each element only when it is needed, so I may be endless. The block answers an Array of
        that one element, or an empty Array at the end. species is the class in which I answer several elements.'>
    <category: 'GNU'>

    PulledStream class >> from: aBlock [
        <category: 'instance creation'>
        ^self of: Array from: aBlock
    ]

    PulledStream class >> of: aClass from: aBlock [
        <category: 'instance creation'>
        ^self new setProducer: aBlock species: aClass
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

    skip: count [
        <category: 'reading'>
        count timesRepeat: [self next]
    ]

    contents [
        <category: 'reading'>
        ^self upToEnd
    ]

    collectionSpecies [
        <category: 'private'>
        ^species
    ]

    setProducer: aBlock species: aClass [
        <category: 'private'>
        producer := aBlock.
        species := aClass
    ]
]
