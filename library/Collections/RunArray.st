SequenceableCollection subclass: RunArray [
    | ends values |
    <comment: 'I am a sequence that keeps each run of equal elements once. values has the element of each run, and ends
        the index at which it ends. Neighbouring runs always differ.'>
    <category: 'Collections-Sequenceable'>

    RunArray class >> new: size [
        <category: 'instance creation'>
        ^self new: size withAll: nil
    ]

    RunArray class >> new: size withAll: anObject [
        <category: 'instance creation'>
        ^self new add: anObject withOccurrences: size; yourself
    ]

    RunArray class >> withAll: aCollection [
        <category: 'instance creation'>
        ^self new addAll: aCollection; yourself
    ]

    RunArray class >> runs: lengths values: elements [
        <category: 'instance creation'>
        | result |
        result := self new.
        lengths with: elements do: [:length :each | result add: each withOccurrences: length].
        ^result
    ]

    initialize [
        <category: 'initialization'>
        ends := OrderedCollection new.
        values := OrderedCollection new
    ]

    size [
        <category: 'accessing'>
        ^ends isEmpty ifTrue: [0] ifFalse: [ends last]
    ]

    at: index [
        <category: 'accessing'>
        ^values at: (self runAt: index)
    ]

    at: index put: anObject [
        <category: 'accessing'>
        self replaceAt: index count: 1 with: {anObject}.
        ^anObject
    ]

    runs [
        "Answer the length of each run."
        <category: 'accessing'>
        ^(1 to: ends size) collect: [:run | self lengthOf: run]
    ]

    values [
        <category: 'accessing'>
        ^values asArray
    ]

    runLengthAt: index [
        "Answer how many elements are left in the run of index, with that one."
        <category: 'accessing'>
        ^(ends at: (self runAt: index)) - index + 1
    ]

    add: anObject [
        <category: 'adding'>
        ^self add: anObject withOccurrences: 1
    ]

    add: anObject withOccurrences: count [
        <category: 'adding'>
        count > 0 ifFalse: [^anObject].
        (values notEmpty and: [values last = anObject])
            ifTrue: [ends at: ends size put: ends last + count]
            ifFalse: [ends addLast: self size + count. values addLast: anObject].
        ^anObject
    ]

    addLast: anObject [
        <category: 'adding'>
        ^self add: anObject
    ]

    addLast: anObject times: count [
        <category: 'adding'>
        ^self add: anObject withOccurrences: count
    ]

    addFirst: anObject [
        <category: 'adding'>
        ^self add: anObject afterIndex: 0
    ]

    add: anObject afterIndex: index [
        <category: 'adding'>
        self addAll: {anObject} afterIndex: index.
        ^anObject
    ]

    addAllFirst: aCollection [
        <category: 'adding'>
        ^self addAll: aCollection afterIndex: 0
    ]

    addAllLast: aCollection [
        <category: 'adding'>
        ^self addAll: aCollection
    ]

    addAll: aCollection afterIndex: index [
        <category: 'adding'>
        self replaceAt: index + 1 count: 0 with: aCollection.
        ^aCollection
    ]

    removeAt: index [
        <category: 'removing'>
        | removed |
        removed := self at: index.
        self replaceAt: index count: 1 with: #().
        ^removed
    ]

    removeAtIndex: index [
        <category: 'removing'>
        ^self removeAt: index
    ]

    removeFirst [
        <category: 'removing'>
        self emptyCheck.
        ^self removeAt: 1
    ]

    removeLast [
        <category: 'removing'>
        self emptyCheck.
        ^self removeAt: self size
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        ^self removeAt: (self indexOf: anObject ifAbsent: [^absentBlock value])
    ]

    removeAll [
        <category: 'removing'>
        self initialize
    ]

    do: aBlock [
        <category: 'enumerating'>
        self runsAndValuesDo: [:length :each | length timesRepeat: [aBlock value: each]]
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self species withAll: (self asArray collect: aBlock)
    ]

    select: aBlock [
        <category: 'enumerating'>
        ^self species withAll: (self asArray select: aBlock)
    ]

    runsAndValuesDo: aBlock [
        <category: 'enumerating'>
        values withIndexDo: [:each :run | aBlock value: (self lengthOf: run) value: each]
    ]

    withStartStopAndValueDo: aBlock [
        <category: 'enumerating'>
        values withIndexDo: [:each :run | aBlock value: (self endOf: run - 1) + 1 value: (ends at: run) value: each]
    ]

    copyFrom: start to: stop [
        <category: 'copying'>
        ^self species new addElementsOf: self from: start to: stop
    ]

    reversed [
        <category: 'copying'>
        ^self species runs: self runs reversed values: values reversed
    ]

    postCopy [
        <category: 'copying'>
        ends := ends copy.
        values := values copy
    ]

    endOf: run [
        <category: 'private'>
        ^run = 0 ifTrue: [0] ifFalse: [ends at: run]
    ]

    lengthOf: run [
        <category: 'private'>
        ^(ends at: run) - (self endOf: run - 1)
    ]

    runAt: index [
        <category: 'private'>
        | low high |
        (index isInteger and: [index between: 1 and: self size]) ifFalse: [^self errorSubscriptBounds: index].
        low := 1.
        high := ends size.
        [low < high] whileTrue: [| middle |
            middle := low + high // 2.
            (ends at: middle) < index ifTrue: [low := middle + 1] ifFalse: [high := middle]].
        ^low
    ]

    addElementsOf: aRunArray from: start to: stop [
        <category: 'private'>
        | index |
        index := start.
        [index <= stop] whileTrue: [| count |
            count := (aRunArray runLengthAt: index) min: stop - index + 1.
            self add: (aRunArray at: index) withOccurrences: count.
            index := index + count]
    ]

    replaceAt: index count: count with: aCollection [
        "Only the runs from index on are made anew, so filling me from the left takes little time for each element."
        <category: 'private'>
        | elements rest |
        (index isInteger and: [index between: 1 and: self size + 1 - count]) ifFalse: [^self errorSubscriptBounds: index].
        elements := self distinctFromSelf: aCollection.
        rest := self copyFrom: index + count to: self size.
        self keepFirst: index - 1; addAll: elements; addElementsOf: rest from: 1 to: rest size
    ]

    keepFirst: count [
        <category: 'private'>
        [ends notEmpty and: [(self endOf: ends size - 1) >= count]] whileTrue: [ends removeLast. values removeLast].
        ends ifNotEmpty: [ends at: ends size put: count]
    ]
]
