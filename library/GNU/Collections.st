"Where GNU Smalltalk's collections and numbers differ from Pharo's, or have more."

Dictionary subclass: LookupTable [
    <comment: 'I am a Dictionary under the name that GNU Smalltalk gives to its fastest one.'>
    <category: 'GNU'>
]

Collection extend [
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
]

Dictionary extend [
    keys [
        <category: 'accessing'>
        | keys |
        keys := Set new: self size.
        self keysDo: [:key | keys add: key].
        ^keys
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
]

Integer extend [
    binomial: count [
        <category: 'arithmetic'>
        ^(1 to: count) inject: 1 into: [:product :each | product * (self - count + each) // each]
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
