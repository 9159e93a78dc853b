Collection subclass: Bag [
    | contents |
    <comment: 'I hold objects in no order, and count those that are equal. contents maps each to its count.'>
    <category: 'Collections-Unordered'>

    Bag class >> new [
        <category: 'instance creation'>
        ^self new: 4
    ]

    Bag class >> new: capacity [
        <category: 'instance creation'>
        ^(self basicNew setContents: (self contentsClass new: capacity)) initialize; yourself
    ]

    Bag class >> withAll: aCollection [
        <category: 'instance creation'>
        ^self new addAll: aCollection; yourself
    ]

    Bag class >> contentsClass [
        <category: 'private'>
        ^Dictionary
    ]

    size [
        <category: 'accessing'>
        ^contents sumNumbers asCount
    ]

    occurrencesOf: anObject [
        <category: 'accessing'>
        ^contents at: anObject ifAbsent: [0]
    ]

    valuesAndCounts [
        <category: 'accessing'>
        ^contents
    ]

    sortedCounts [
        "Answer count -> element, the commonest first."
        <category: 'accessing'>
        ^(contents associations collect: [:each | each value -> each key]) sort: [:a :b | a key >= b key]
    ]

    sortedElements [
        "Answer element -> count, in the order of the elements."
        <category: 'accessing'>
        ^contents associations sort
    ]

    cumulativeCounts [
        "Answer sortedCounts, with each count replaced by the percentage that it and those before it make."
        <category: 'accessing'>
        | total sum |
        total := self size.
        sum := 0.
        ^self sortedCounts collect: [:each | ((sum := sum + each key) * 100.0 / total roundTo: 0.1) -> each value]
    ]

    add: anObject [
        <category: 'adding'>
        ^self add: anObject withOccurrences: 1
    ]

    add: anObject withOccurrences: count [
        "A Dictionary is searched only once. A subclass may choose any other kind of table."
        <category: 'adding'>
        count > 0 ifFalse: [^anObject].
        (contents isKindOf: Dictionary)
            ifTrue: [
                contents
                    associationAt: anObject
                    ifPresent: [:entry | entry value: entry value + count]
                    ifAbsent: [contents at: anObject put: count]]
            ifFalse: [contents at: anObject put: (self occurrencesOf: anObject) + count].
        ^anObject
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        | count |
        count := contents at: anObject ifAbsent: [^absentBlock value].
        count = 1 ifTrue: [contents removeKey: anObject] ifFalse: [contents at: anObject put: count - 1].
        ^anObject
    ]

    removeKey: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        ^contents removeKey: anObject ifAbsent: absentBlock
    ]

    removeAll [
        <category: 'removing'>
        contents removeAll
    ]

    includes: anObject [
        <category: 'testing'>
        ^contents includesKey: anObject
    ]

    isEmpty [
        <category: 'testing'>
        ^contents isEmpty
    ]

    do: aBlock [
        <category: 'enumerating'>
        self doWithOccurrences: [:each :count | count timesRepeat: [aBlock value: each]]
    ]

    doWithOccurrences: aBlock [
        <category: 'enumerating'>
        contents keysAndValuesDo: aBlock
    ]

    keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        contents keysAndValuesDo: aBlock
    ]

    associationsDo: aBlock [
        <category: 'enumerating'>
        contents associationsDo: aBlock
    ]

    = other [
        <category: 'comparing'>
        ((other isKindOf: Bag) and: [contents size = other valuesAndCounts size]) ifFalse: [^false].
        self doWithOccurrences: [:each :count | (other occurrencesOf: each) = count ifFalse: [^false]].
        ^true
    ]

    postCopy [
        <category: 'copying'>
        contents := contents copy
    ]

    asBag [
        <category: 'converting'>
        ^self
    ]

    asSet [
        <category: 'converting'>
        ^contents keys asSet
    ]

    setContents: aDictionary [
        <category: 'private'>
        contents := aDictionary
    ]
]
