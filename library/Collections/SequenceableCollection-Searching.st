SequenceableCollection extend [
    includes: anObject [
        <category: 'searching'>
        ^(self indexOf: anObject) > 0
    ]

    indexOf: anObject [
        <category: 'searching'>
        ^self indexOf: anObject startingAt: 1
    ]

    indexOf: anObject ifAbsent: absentBlock [
        <category: 'searching'>
        ^self indexOf: anObject startingAt: 1 ifAbsent: absentBlock
    ]

    indexOf: anObject startingAt: start [
        <category: 'searching'>
        ^self findFirst: [:each | each = anObject] startingAt: start
    ]

    indexOf: anObject startingAt: start ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self indexOf: anObject startingAt: start) ifAbsent: absentBlock
    ]

    indexOfAnyOf: aCollection [
        <category: 'searching'>
        ^self indexOfAnyOf: aCollection startingAt: 1
    ]

    indexOfAnyOf: aCollection startingAt: start [
        <category: 'searching'>
        ^self findFirst: [:each | aCollection includes: each] startingAt: start
    ]

    indexOfAnyOf: aCollection startingAt: start ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self indexOfAnyOf: aCollection startingAt: start) ifAbsent: absentBlock
    ]

    indexesOf: anObject [
        <category: 'searching'>
        ^self keys select: [:index | (self at: index) = anObject]
    ]

    identityIndexOf: anObject [
        <category: 'searching'>
        ^self findFirst: [:each | each == anObject]
    ]

    identityIndexOf: anObject ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self identityIndexOf: anObject) ifAbsent: absentBlock
    ]

    lastIndexOf: anObject [
        <category: 'searching'>
        ^self findLast: [:each | each = anObject]
    ]

    lastIndexOf: anObject ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self lastIndexOf: anObject) ifAbsent: absentBlock
    ]

    lastIndexOf: anObject startingAt: start ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self findLast: [:each | each = anObject] startingAt: start) ifAbsent: absentBlock
    ]

    findFirst: aBlock [
        <category: 'searching'>
        ^self findFirst: aBlock startingAt: 1
    ]

    findFirst: aBlock startingAt: start [
        "Answer the index of the first element from start that satisfies aBlock, or 0."
        <category: 'searching'>
        start to: self size do: [:index | (aBlock value: (self at: index)) ifTrue: [^index]].
        ^0
    ]

    findLast: aBlock [
        <category: 'searching'>
        ^self findLast: aBlock startingAt: self size
    ]

    findLast: aBlock startingAt: start [
        <category: 'searching'>
        start to: 1 by: -1 do: [:index | (aBlock value: (self at: index)) ifTrue: [^index]].
        ^0
    ]

    detectIndex: aBlock [
        <category: 'searching'>
        ^self detectIndex: aBlock ifNone: [self errorNotFound: aBlock]
    ]

    detectIndex: aBlock ifNone: noneBlock [
        <category: 'searching'>
        ^self found: (self findFirst: aBlock) ifAbsent: noneBlock
    ]

    indexOfSubCollection: sequence [
        <category: 'searching'>
        ^self indexOfSubCollection: sequence startingAt: 1
    ]

    indexOfSubCollection: sequence startingAt: start [
        <category: 'searching'>
        sequence isEmpty ifTrue: [^0].
        (start max: 1) to: self size - sequence size + 1 do: [:index | (self has: sequence at: index) ifTrue: [^index]].
        ^0
    ]

    indexOfSubCollection: sequence startingAt: start ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self indexOfSubCollection: sequence startingAt: start) ifAbsent: absentBlock
    ]

    beginsWith: sequence [
        <category: 'searching'>
        ^sequence size <= self size and: [self has: sequence at: 1]
    ]

    endsWith: sequence [
        <category: 'searching'>
        ^sequence size <= self size and: [self has: sequence at: self size - sequence size + 1]
    ]

    beginsWithAnyOf: sequences [
        <category: 'searching'>
        ^sequences anySatisfy: [:each | self beginsWith: each]
    ]

    endsWithAnyOf: sequences [
        <category: 'searching'>
        ^sequences anySatisfy: [:each | self endsWith: each]
    ]

    findBinary: aBlock [
        <category: 'searching'>
        ^self findBinary: aBlock ifNone: [self errorNotFound: aBlock]
    ]

    findBinary: aBlock ifNone: noneBlock [
        <category: 'searching'>
        ^self findBinary: aBlock do: [:each | each] ifNone: noneBlock
    ]

    findBinaryIndex: aBlock [
        <category: 'searching'>
        ^self findBinaryIndex: aBlock ifNone: [self errorNotFound: aBlock]
    ]

    findBinaryIndex: aBlock do: foundBlock ifNone: noneBlock [
        <category: 'searching'>
        ^foundBlock value: (self findBinaryIndex: aBlock ifNone: [:below :above | ^noneBlock cull: below cull: above])
    ]

    findBinaryIndex: aBlock ifNone: noneBlock [
        "aBlock answers 0 for the element sought, less if that comes earlier, and more if it comes later.
         noneBlock may take the indexes on either side of the gap."
        <category: 'searching'>
        | low high |
        low := 1.
        high := self size.
        [low <= high] whileTrue: [| middle order |
            middle := low + high // 2.
            order := aBlock value: (self at: middle).
            order = 0 ifTrue: [^middle].
            order < 0 ifTrue: [high := middle - 1] ifFalse: [low := middle + 1]].
        ^noneBlock cull: high cull: low
    ]

    indexOf: anObject ifAbsent: absentBlock using: equalBlock [
        <category: 'searching'>
        ^self indexOf: anObject startingAt: 1 ifAbsent: absentBlock using: equalBlock
    ]

    indexOf: anObject startingAt: start ifAbsent: absentBlock using: equalBlock [
        <category: 'searching'>
        ^self
            found: (self findFirst: [:each | equalBlock value: each value: anObject] startingAt: start)
            ifAbsent: absentBlock
    ]

    indexOfAnyOf: aCollection ifAbsent: absentBlock [
        <category: 'searching'>
        ^self indexOfAnyOf: aCollection startingAt: 1 ifAbsent: absentBlock
    ]

    findBinary: aBlock do: foundBlock ifNone: noneBlock [
        "noneBlock may take the elements on either side of the gap, which are nil beyond my ends."
        <category: 'searching'>
        ^self
            findBinaryIndex: aBlock
            do: [:index | foundBlock value: (self at: index)]
            ifNone: [:below :above | noneBlock cull: (self at: below ifAbsent: []) cull: (self at: above ifAbsent: [])]
    ]

    lastIndexOfAnyOf: aCollection startingAt: start ifAbsent: absentBlock [
        <category: 'searching'>
        ^self found: (self findLast: [:each | aCollection includes: each] startingAt: start) ifAbsent: absentBlock
    ]

    found: index ifAbsent: absentBlock [
        <category: 'private'>
        ^index = 0 ifTrue: [absentBlock value] ifFalse: [index]
    ]

    has: sequence at: start [
        <category: 'private'>
        1 to: sequence size do: [:index | (self at: start + index - 1) = (sequence at: index) ifFalse: [^false]].
        ^true
    ]
]
