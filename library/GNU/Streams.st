"GNU Smalltalk enumerates and filters streams as it does collections."
Stream extend [
    collect: aBlock [
        <category: 'filtering'>
        ^PulledStream of: self collectionSpecies from: [self atEnd ifTrue: [#()] ifFalse: [{aBlock value: self next}]]
    ]

    select: aBlock [
        <category: 'filtering'>
        ^PulledStream of: self collectionSpecies from: [self detect: aBlock ifFound: [:each | {each}] ifNone: [#()]]
    ]

    reject: aBlock [
        <category: 'filtering'>
        ^self select: [:each | (aBlock value: each) not]
    ]

    with: other [
        <category: 'filtering'>
        ^PulledStream from: [self atEnd | other atEnd ifTrue: [#()] ifFalse: [{{self next. other next}}]]
    ]

    , other [
        <category: 'filtering'>
        | streams |
        streams := {self. other readStream}.
        ^PulledStream of: self collectionSpecies from: [
            streams detect: [:each | each atEnd not] ifFound: [:each | {each next}] ifNone: [#()]]
    ]

    lines [
        <category: 'filtering'>
        ^PulledStream from: [self atEnd ifTrue: [#()] ifFalse: [{self nextLine}]]
    ]

    do: aBlock separatedBy: separatorBlock [
        <category: 'enumerating'>
        self do: [:each | aBlock value: each. self atEnd ifFalse: separatorBlock]
    ]

    detect: aBlock [
        <category: 'enumerating'>
        ^self detect: aBlock ifNone: [NotFound signalOn: aBlock what: 'object']
    ]

    detect: aBlock ifNone: noneBlock [
        <category: 'enumerating'>
        ^self detect: aBlock ifFound: [:each | each] ifNone: noneBlock
    ]

    detect: aBlock ifFound: foundBlock ifNone: noneBlock [
        <category: 'enumerating'>
        self do: [:each | (aBlock value: each) ifTrue: [^foundBlock value: each]].
        ^noneBlock value
    ]

    inject: first into: aBlock [
        <category: 'enumerating'>
        | result |
        result := first.
        self do: [:each | result := aBlock value: result value: each].
        ^result
    ]

    fold: aBlock [
        <category: 'enumerating'>
        ^self atEnd ifTrue: [CollectionIsEmpty signalOn: self] ifFalse: [self inject: self next into: aBlock]
    ]

    count: aBlock [
        <category: 'enumerating'>
        ^self inject: 0 into: [:count :each | (aBlock value: each) ifTrue: [count + 1] ifFalse: [count]]
    ]

    anySatisfy: aBlock [
        <category: 'enumerating'>
        ^self detect: aBlock ifFound: [:each | true] ifNone: [false]
    ]

    noneSatisfy: aBlock [
        <category: 'enumerating'>
        ^(self anySatisfy: aBlock) not
    ]

    allSatisfy: aBlock [
        <category: 'enumerating'>
        ^self noneSatisfy: [:each | (aBlock value: each) not]
    ]

    linesDo: aBlock [
        <category: 'enumerating'>
        [self atEnd] whileFalse: [aBlock value: self nextLine]
    ]

    nextAvailable: count [
        <category: 'reading'>
        ^self next: count
    ]

    splitAt: separator [
        <category: 'reading'>
        | pieces |
        pieces := OrderedCollection new.
        [self atEnd] whileFalse: [pieces add: (self upTo: separator)].
        ^pieces
    ]

    crTab [
        <category: 'writing'>
        self cr; tab
    ]

    nextPutAllOn: aStream [
        <category: 'writing'>
        self do: [:each | aStream nextPut: each]
    ]

    isPositionable [
        <category: 'testing'>
        ^false
    ]

    pastEnd [
        "Answers what next does at the end."
        <category: 'reading'>
        ^nil
    ]

    next: count putAllOn: aStream [
        <category: 'reading'>
        aStream nextPutAll: (self next: count)
    ]
]

PositionableStream extend [
    copyFrom: start to: stop [
        "Both count from zero."
        <category: 'reading'>
        ^collection copyFrom: start + 1 to: stop + 1
    ]

    reverseContents [
        <category: 'reading'>
        ^self contents reverse
    ]

    skipToAll: sequence [
        <category: 'reading'>
        ^self match: sequence
    ]

    truncate [
        <category: 'positioning'>
        readLimit := position
    ]

    ptr [
        "Answers the index of the next element."
        <category: 'accessing'>
        <standsForVariable>
        ^position + 1
    ]

    ptr: index [
        <category: 'accessing'>
        <standsForVariable>
        position := index - 1
    ]

    endPtr [
        <category: 'accessing'>
        <standsForVariable>
        ^readLimit max: position
    ]

    endPtr: index [
        <category: 'accessing'>
        <standsForVariable>
        readLimit := index
    ]

    isPositionable [
        <category: 'testing'>
        ^true
    ]
]

WriteStream extend [
    emptyStream [
        <category: 'writing'>
        self resetContents
    ]
]

Generator extend [
    Generator class >> on: aCollection do: aBlock [
        <category: 'instance creation'>
        ^self on: [:generator | aCollection do: [:each | aBlock value: generator value: each]]
    ]

    Generator class >> inject: first into: aBlock [
        "Answers first, what aBlock makes of it, what it makes of that, and so on."
        <category: 'instance creation'>
        | last |
        ^PulledStream from: [last := {last ifNil: [first] ifNotNil: [aBlock value: last first]}]
    ]
]

AbstractFileStream extend [
    bufferSize: count [
        "It would change only the speed, and my buffer is large already."
        <category: 'accessing'>
    ]
]

ConsoleStream extend [
    bufferSize: count [
        "It would change only the speed, and my buffer is large already."
        <category: 'accessing'>
    ]

    nextPutByte: byte [
        <category: 'writing'>
        self nextPut: byte
    ]
]
