"Where GNU Smalltalk's collections differ from Pharo's, or have more."

Dictionary subclass: LookupTable [
    <comment: 'I am a Dictionary under the name that GNU Smalltalk gives to its fastest one.'>
    <category: 'GNU'>
]

Collection extend [
    Collection class >> from: anArray [
        <category: 'instance creation'>
        ^self withAll: anArray
    ]

    Collection class >> join: pieces [
        <category: 'instance creation'>
        ^self withAll: (pieces flatCollect: [:each | each] as: Array)
    ]

    conform: aBlock [
        <category: 'enumerating'>
        ^self allSatisfy: aBlock
    ]

    gather: aBlock [
        <category: 'enumerating'>
        ^(self asArray collect: aBlock) join
    ]

    join [
        "Answers my elements, which are collections, as one of the same kind as the first."
        <category: 'enumerating'>
        ^self isEmpty ifTrue: [#()] ifFalse: [self anyOne species join: self]
    ]

    removeAll: aCollection ifAbsent: aBlock [
        <category: 'removing'>
        aCollection do: [:each | self remove: each ifAbsent: [aBlock cull: each]].
        ^aCollection
    ]

    empty [
        <category: 'removing'>
        self removeAll
    ]

    readStream [
        <category: 'converting'>
        ^self asArray readStream
    ]

    nextPutAllOn: aStream [
        <category: 'converting'>
        aStream nextPutAll: self
    ]

    copyReplacing: old withObject: new [
        <category: 'converting'>
        ^self collect: [:each | each = old ifTrue: [new] ifFalse: [each]]
    ]
]

SequenceableCollection extend [
    SequenceableCollection class >> join: pieces separatedBy: separator [
        <category: 'concatenating'>
        | all |
        all := OrderedCollection new.
        pieces do: [:each | all addAll: each] separatedBy: [all addAll: separator].
        ^self withAll: all
    ]

    join: separator [
        "Answers my elements, which are collections, as one with the separator between them."
        <category: 'concatenating'>
        self isEmpty ifTrue: [^#()].
        ^self first species join: self separatedBy: separator
    ]

    indexOfLast: anObject ifAbsent: aBlock [
        <category: 'searching'>
        ^self lastIndexOf: anObject ifAbsent: aBlock
    ]

    identityIndexOf: anObject startingAt: start [
        <category: 'searching'>
        ^self identityIndexOf: anObject startingAt: start ifAbsent: [0]
    ]

    identityIndexOf: anObject startingAt: start ifAbsent: aBlock [
        <category: 'searching'>
        ^(start to: self size) detect: [:index | (self at: index) == anObject] ifNone: aBlock
    ]

    indexOfSubCollection: aCollection ifAbsent: aBlock [
        <category: 'searching'>
        ^self indexOfSubCollection: aCollection startingAt: 1 ifAbsent: aBlock
    ]

    copyFrom: start [
        <category: 'copying'>
        ^self copyFrom: start to: self size
    ]

    startsWith: prefix [
        <category: 'testing'>
        ^self beginsWith: prefix
    ]

    from: start to: stop doWithIndex: aBlock [
        <category: 'enumerating'>
        start to: stop do: [:index | aBlock value: (self at: index) value: index]
    ]

    with: other [
        <category: 'enumerating'>
        ^self asArray with: other collect: [:mine :its | {mine. its}]
    ]

    with: second with: third [
        <category: 'enumerating'>
        ^(self with: second) with: third collect: [:pair :last | pair copyWith: last]
    ]

    readWriteStream [
        <category: 'converting'>
        ^ReadWriteStream with: self
    ]

    identityIndexOfLast: anObject ifAbsent: aBlock [
        <category: 'GNU'>
        ^(self size to: 1 by: -1) detect: [:index | (self at: index) == anObject] ifNone: aBlock
    ]

    join [
        "Squeak's would answer a String."
        <category: 'GNU'>
        ^super join
    ]
]

Dictionary extend [
    keys [
        <category: 'accessing'>
        | keys |
        keys := Set new: self size.
        self keysDo: [:key | keys add: key].
        ^keys
    ]

    atAll: keys [
        <category: 'accessing'>
        | part |
        part := self copyEmpty.
        keys do: [:key | part at: key put: (self at: key)].
        ^part
    ]

    keyAtValue: value [
        <category: 'accessing'>
        ^self keyAtValue: value ifAbsent: [nil]
    ]

    removeAllKeysSuchThat: aBlock [
        <category: 'removing'>
        (self keys select: aBlock) do: [:key | self removeKey: key]
    ]
]

Set extend [
    sort: aBlock [
        "A dictionary's keys are a Set, and are often sorted as if they were an Array."
        <category: 'sorting'>
        ^self sorted: aBlock
    ]

    + other [
        <category: 'set operations'>
        ^self union: other
    ]

    - other [
        <category: 'set operations'>
        ^self difference: other
    ]

    <= other [
        <category: 'set operations'>
        ^other includesAll: self
    ]

    < other [
        <category: 'set operations'>
        ^self size < other size and: [self <= other]
    ]

    >= other [
        <category: 'set operations'>
        ^other <= self
    ]

    > other [
        <category: 'set operations'>
        ^other < self
    ]
]

Bag extend [
    sortedByCount [
        <category: 'accessing'>
        ^self sortedCounts
    ]
]

OrderedCollection extend [
    identityRemove: anObject [
        <category: 'removing'>
        ^self identityRemove: anObject ifAbsent: [self errorNotFound: anObject]
    ]

    identityRemove: anObject ifAbsent: aBlock [
        <category: 'removing'>
        ^self removeAt: (self identityIndexOf: anObject ifAbsent: [^aBlock value])
    ]
]

RunArray extend [
    objectsAndRunLengthsDo: aBlock [
        <category: 'GNU'>
        self runsAndValuesDo: [:length :each | aBlock value: each value: length]
    ]
]
