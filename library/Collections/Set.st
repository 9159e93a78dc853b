HashedCollection subclass: Set [
    <comment: 'I hold objects in no order, and never two that are equal.'>
    <category: 'Collections-Unordered'>

    add: anObject [
        <category: 'adding'>
        <often>
        | index |
        index := self scanFor: anObject.
        (self isEntry: (array at: index)) ifFalse: [self atNewIndex: index put: (anObject ifNil: [NilElement])].
        ^anObject
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        | index |
        index := self scanFor: anObject.
        (self isEntry: (array at: index)) ifFalse: [^absentBlock value].
        self vacate: index.
        ^anObject
    ]

    includes: anObject [
        <category: 'searching'>
        <often>
        ^self isEntry: (array at: (self scanFor: anObject))
    ]

    occurrencesOf: anObject [
        <category: 'searching'>
        ^(self includes: anObject) ifTrue: [1] ifFalse: [0]
    ]

    like: anObject [
        "Answer the element that is equal to anObject, or nil."
        <category: 'searching'>
        ^self like: anObject ifAbsent: [nil]
    ]

    like: anObject ifAbsent: absentBlock [
        <category: 'searching'>
        ^self keyOf: ((self entryAt: anObject) ifNil: [^absentBlock value])
    ]

    do: aBlock [
        <category: 'enumerating'>
        self entriesDo: [:entry | aBlock value: (self keyOf: entry)]
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self collect: aBlock into: self species new
    ]

    union: aCollection [
        <category: 'set operations'>
        ^self copy addAll: aCollection; yourself
    ]

    intersection: aCollection [
        <category: 'set operations'>
        ^self copyEmpty addAll: (aCollection asArray select: [:each | self includes: each]); yourself
    ]

    difference: aCollection [
        <category: 'set operations'>
        ^self copy removeAllFoundIn: aCollection; yourself
    ]

    copyWithout: anObject [
        <category: 'set operations'>
        ^self copy remove: anObject ifAbsent: [nil]; yourself
    ]

    = other [
        <category: 'comparing'>
        ^(other isKindOf: Set) and: [self size = other size and: [other includesAll: self]]
    ]

    asSet [
        <category: 'converting'>
        ^self
    ]

    isSet [
        <category: 'testing'>
        ^true
    ]

    keyOf: entry [
        <category: 'hashing'>
        ^entry == NilElement ifFalse: [entry]
    ]
]
