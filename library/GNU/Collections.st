"Where GNU Smalltalk's collections and numbers differ from Pharo's, or have more."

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
        ^self isEmpty ifTrue: [#()] ifFalse: [self fold: [:all :each | all , each]]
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
    join: separator [
        "Answers my elements, which are collections, as one with the separator between them."
        <category: 'concatenating'>
        self isEmpty ifTrue: [^#()].
        ^self first species join: self separatedBy: separator
    ]

    SequenceableCollection class >> join: pieces separatedBy: separator [
        <category: 'concatenating'>
        | all |
        all := OrderedCollection new.
        pieces do: [:each | all addAll: each] separatedBy: [all addAll: separator].
        ^self withAll: all
    ]

    indexOfLast: anObject ifAbsent: aBlock [
        <category: 'searching'>
        ^self lastIndexOf: anObject ifAbsent: aBlock
    ]

    indexOfSubCollection: aCollection ifAbsent: aBlock [
        <category: 'searching'>
        ^self indexOfSubCollection: aCollection startingAt: 1 ifAbsent: aBlock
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
        ^(1 to: self size) collect: [:index | {self at: index. other at: index}]
    ]

    readWriteStream [
        <category: 'converting'>
        ^ReadWriteStream with: self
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

Number extend [
    asInteger [
        <category: 'converting'>
        ^self rounded
    ]

    to: stop by: step collect: aBlock [
        <category: 'enumerating'>
        ^(self to: stop by: step) collect: aBlock
    ]

    isExact [
        <category: 'testing'>
        ^self isFloat not
    ]

    isRational [
        <category: 'testing'>
        ^self isFraction
    ]

    zero [
        <category: 'arithmetic'>
        ^self isFloat ifTrue: [0.0] ifFalse: [0]
    ]

    unity [
        <category: 'arithmetic'>
        ^self zero + 1
    ]

    positiveDifference: aNumber [
        <category: 'arithmetic'>
        ^self > aNumber ifTrue: [self - aNumber] ifFalse: [self zero]
    ]

    withSignOf: aNumber [
        <category: 'arithmetic'>
        ^self sign: aNumber
    ]

    ceilingLog: radix [
        <category: 'arithmetic'>
        | floor |
        floor := self floorLog: radix.
        ^(radix raisedTo: floor) < self ifTrue: [floor + 1] ifFalse: [floor]
    ]

    arcSinh [
        <category: 'arithmetic'>
        ^self arSinh
    ]

    arcCosh [
        <category: 'arithmetic'>
        ^self arCosh
    ]

    arcTanh [
        <category: 'arithmetic'>
        ^self arTanh
    ]
]

Integer extend [
    binomial: count [
        <category: 'arithmetic'>
        ^(1 to: count) inject: 1 into: [:product :each | product * (self - count + each) // each]
    ]

    divExact: anInteger [
        <category: 'arithmetic'>
        ^self // anInteger
    ]

    alignTo: anInteger [
        <category: 'arithmetic'>
        ^self roundUpTo: anInteger
    ]

    setBit: index [
        <category: 'bit manipulation'>
        ^self bitOr: (1 bitShift: index - 1)
    ]

    clearBit: index [
        <category: 'bit manipulation'>
        ^self bitAnd: (1 bitShift: index - 1) bitInvert
    ]

    isBitSet: index [
        <category: 'bit manipulation'>
        ^(self bitAt: index) = 1
    ]
]

Random extend [
    Random class >> next [
        <category: 'accessing'>
        ^self shared next
    ]

    Random class >> between: least and: greatest [
        <category: 'accessing'>
        ^self shared between: least and: greatest
    ]

    between: least and: greatest [
        <category: 'accessing'>
        ^self nextIntegerBetween: least and: greatest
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

SmallInteger extend [
    SmallInteger class >> largest [
        <category: 'constants'>
        ^self maxVal
    ]

    SmallInteger class >> smallest [
        <category: 'constants'>
        ^self minVal
    ]
]
Float extend [ <alias: #FloatD> <alias: #FloatE> <alias: #FloatQ> ]
