Collection extend [
    do: aBlock [
        <category: 'enumerating'>
        ^self subclassResponsibility
    ]

    do: aBlock separatedBy: separatorBlock [
        <category: 'enumerating'>
        | isFirst |
        isFirst := true.
        self do: [:each |
            isFirst ifTrue: [isFirst := false] ifFalse: [separatorBlock value].
            aBlock value: each]
    ]

    do: aBlock without: anObject [
        <category: 'enumerating'>
        self do: [:each | each = anObject ifFalse: [aBlock value: each]]
    ]

    withIndexDo: aBlock [
        <category: 'enumerating'>
        | index |
        index := 0.
        self do: [:each | aBlock value: each value: (index := index + 1)]
    ]

    doWithIndex: aBlock [
        <category: 'enumerating'>
        self withIndexDo: aBlock
    ]

    associationsDo: aBlock [
        <category: 'enumerating'>
        self do: aBlock
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self collect: aBlock into: self copyEmpty
    ]

    collect: aBlock as: aClass [
        <category: 'enumerating'>
        | results index |
        results := Array new: self size.
        index := 0.
        self do: [:each | results at: (index := index + 1) put: (aBlock value: each)].
        ^aClass == Array ifTrue: [results] ifFalse: [aClass newFrom: results]
    ]

    collect: aBlock into: aCollection [
        <category: 'enumerating'>
        aCollection fillFrom: self with: aBlock.
        ^aCollection
    ]

    fillFrom: aCollection with: aBlock [
        <category: 'enumerating'>
        aCollection do: [:each | self add: (aBlock value: each)]
    ]

    select: aBlock [
        <category: 'enumerating'>
        | selected |
        selected := self copyEmpty.
        self do: [:each | (aBlock value: each) ifTrue: [selected add: each]].
        ^selected
    ]

    reject: aBlock [
        <category: 'enumerating'>
        ^self select: [:each | (aBlock value: each) == false]
    ]

    collect: collectBlock thenDo: doBlock [
        <category: 'enumerating'>
        self do: [:each | doBlock value: (collectBlock value: each)]
    ]

    collect: collectBlock thenSelect: selectBlock [
        <category: 'enumerating'>
        ^(self collect: collectBlock) select: selectBlock
    ]

    collect: collectBlock thenReject: rejectBlock [
        <category: 'enumerating'>
        ^(self collect: collectBlock) reject: rejectBlock
    ]

    select: selectBlock thenCollect: collectBlock [
        <category: 'enumerating'>
        ^(self select: selectBlock) collect: collectBlock
    ]

    select: selectBlock thenDo: doBlock [
        <category: 'enumerating'>
        self do: [:each | (selectBlock value: each) ifTrue: [doBlock value: each]]
    ]

    reject: rejectBlock thenCollect: collectBlock [
        <category: 'enumerating'>
        ^(self reject: rejectBlock) collect: collectBlock
    ]

    reject: rejectBlock thenDo: doBlock [
        <category: 'enumerating'>
        self do: [:each | (rejectBlock value: each) ifFalse: [doBlock value: each]]
    ]

    count: aBlock [
        <category: 'enumerating'>
        ^self inject: 0 into: [:count :each | (aBlock value: each) ifTrue: [count + 1] ifFalse: [count]]
    ]

    detect: aBlock [
        <category: 'enumerating'>
        ^self detect: aBlock ifNone: [self errorNotFound: aBlock]
    ]

    detect: aBlock ifNone: noneBlock [
        <category: 'enumerating'>
        self do: [:each | (aBlock value: each) ifTrue: [^each]].
        ^noneBlock value
    ]

    detect: aBlock ifFound: foundBlock [
        <category: 'enumerating'>
        self detect: aBlock ifFound: foundBlock ifNone: [nil]
    ]

    detect: aBlock ifFound: foundBlock ifNone: noneBlock [
        <category: 'enumerating'>
        ^foundBlock cull: (self detect: aBlock ifNone: [^noneBlock value])
    ]

    detectMax: aBlock [
        "Answer the first element for which aBlock is greatest, or nil if there is none."
        <category: 'enumerating'>
        ^self detect: aBlock bestBy: [:score :best | score > best]
    ]

    detectMin: aBlock [
        <category: 'enumerating'>
        ^self detect: aBlock bestBy: [:score :best | score < best]
    ]

    inject: initialValue into: aBlock [
        <category: 'enumerating'>
        | result |
        result := initialValue.
        self do: [:each | result := aBlock value: result value: each].
        ^result
    ]

    fold: aBlock [
        "Combine the elements from left to right, starting with the first."
        <category: 'enumerating'>
        | result isFirst |
        self emptyCheck.
        isFirst := true.
        self do: [:each |
            result := isFirst ifTrue: [each] ifFalse: [aBlock value: result value: each].
            isFirst := false].
        ^result
    ]

    reduce: aBlock [
        "Like fold:, but a block of more than two arguments takes several elements at each step."
        <category: 'enumerating'>
        | arguments |
        (aBlock isBlock and: [aBlock numArgs > 2]) ifFalse: [^self fold: aBlock].
        self emptyCheck.
        arguments := OrderedCollection new.
        self do: [:each |
            arguments addLast: each.
            arguments size = aBlock numArgs
                ifTrue: [arguments := OrderedCollection with: (aBlock valueWithArguments: arguments)]].
        ^arguments size = 1 ifTrue: [arguments first] ifFalse: [self errorSizeMismatch]
    ]

    flatCollect: aBlock [
        <category: 'enumerating'>
        ^self flatCollect: aBlock as: self species
    ]

    flatCollect: aBlock as: aClass [
        <category: 'enumerating'>
        | results |
        results := OrderedCollection new.
        self do: [:each | results addAll: (aBlock value: each)].
        ^aClass withAll: results
    ]

    flatCollectAsSet: aBlock [
        <category: 'enumerating'>
        ^self flatCollect: aBlock as: Set
    ]

    gather: aBlock [
        <category: 'enumerating'>
        ^self flatCollect: aBlock as: Array
    ]

    flattened [
        "Answer an Array of the leaves of nested collections. A String counts as a leaf."
        <category: 'enumerating'>
        ^Array streamContents: [:stream | self flattenOn: stream]
    ]

    flattenOn: aStream [
        <category: 'enumerating'>
        self do: [:each |
            (each isCollection and: [each isString not])
                ifTrue: [each flattenOn: aStream]
                ifFalse: [aStream nextPut: each]]
    ]

    groupedBy: aBlock [
        "Answer a dictionary from each value of aBlock, in order of appearance, to the elements that give it."
        <category: 'enumerating'>
        | groups |
        groups := OrderedDictionary new.
        self do: [:each | (groups at: (aBlock value: each) ifAbsentPut: [OrderedCollection new]) add: each].
        ^groups collect: [:group | self species withAll: group]
    ]

    groupedBy: aBlock having: selectBlock [
        <category: 'enumerating'>
        ^(self groupedBy: aBlock) select: selectBlock
    ]

    do: aBlock displayingProgress: label [
        "There is nowhere to show progress."
        <category: 'enumerating'>
        self do: aBlock
    ]

    detect: scoreBlock bestBy: betterBlock [
        <category: 'private'>
        | best bestScore |
        self do: [:each | | score |
            score := scoreBlock value: each.
            (bestScore isNil or: [betterBlock value: score value: bestScore]) ifTrue: [best := each. bestScore := score]].
        ^best
    ]
]
