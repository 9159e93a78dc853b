Collection subclass: SequenceableCollection [
    <comment: 'My elements are in order, at the indexes from 1 to my size. A subclass defines size and at:,
        and at:put: if it can change.'>
    <category: 'Collections-Abstract'>

    SequenceableCollection class >> streamContents: aBlock [
        <category: 'instance creation'>
        ^self new: 16 streamContents: aBlock
    ]

    SequenceableCollection class >> new: capacity streamContents: aBlock [
        <category: 'instance creation'>
        | stream |
        stream := WriteStream on: (self ofSize: capacity).
        aBlock value: stream.
        ^stream contents
    ]

    SequenceableCollection class >> streamContents: aBlock limitedTo: limit [
        "Abandon aBlock as soon as it has written limit elements."
        <category: 'instance creation'>
        | stream |
        stream := LimitedWriteStream on: (self ofSize: (limit min: 64)).
        stream limit: limit limitBlock: [^stream contents].
        aBlock value: stream.
        ^stream contents
    ]

    SequenceableCollection class >> << aBlock [
        <category: 'instance creation'>
        ^self streamContents: aBlock
    ]

    at: index ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(index between: 1 and: self size) ifTrue: [self at: index] ifFalse: [absentBlock value]
    ]

    at: index incrementBy: amount [
        <category: 'accessing'>
        ^self at: index put: (self at: index) + amount
    ]

    atAll: indexes [
        <category: 'accessing'>
        ^(self blankOfSize: indexes size) fillByIndex: [:index | self at: (indexes at: index)]
    ]

    atAll: indexes put: anObject [
        <category: 'accessing'>
        indexes do: [:index | self at: index put: anObject].
        ^anObject
    ]

    atAll: indexes putAll: values [
        <category: 'accessing'>
        indexes with: values do: [:index :value | self at: index put: value].
        ^values
    ]

    atAllPut: anObject [
        <category: 'accessing'>
        self from: 1 to: self size put: anObject
    ]

    atLast: offset [
        <category: 'accessing'>
        ^self at: self size + 1 - offset
    ]

    atLast: offset put: anObject [
        <category: 'accessing'>
        ^self at: self size + 1 - offset put: anObject
    ]

    atLast: offset ifAbsent: absentBlock [
        <category: 'accessing'>
        ^self at: self size + 1 - offset ifAbsent: absentBlock
    ]

    atPin: index [
        <category: 'accessing'>
        ^self at: ((index max: 1) min: self size)
    ]

    atWrap: index [
        <category: 'accessing'>
        ^self at: index - 1 \\ self size + 1
    ]

    atWrap: index put: anObject [
        <category: 'accessing'>
        ^self at: index - 1 \\ self size + 1 put: anObject
    ]

    atRandom [
        <category: 'accessing'>
        self emptyCheck.
        ^self at: self size atRandom
    ]

    atRandom: aGenerator [
        <category: 'accessing'>
        self emptyCheck.
        ^self at: (aGenerator nextInteger: self size)
    ]

    first [
        <category: 'accessing'>
        <often>
        ^self at: 1
    ]

    second [
        <category: 'accessing'>
        ^self at: 2
    ]

    third [
        <category: 'accessing'>
        ^self at: 3
    ]

    fourth [
        <category: 'accessing'>
        ^self at: 4
    ]

    fifth [
        <category: 'accessing'>
        ^self at: 5
    ]

    sixth [
        <category: 'accessing'>
        ^self at: 6
    ]

    seventh [
        <category: 'accessing'>
        ^self at: 7
    ]

    eighth [
        <category: 'accessing'>
        ^self at: 8
    ]

    ninth [
        <category: 'accessing'>
        ^self at: 9
    ]

    middle [
        <category: 'accessing'>
        ^self at: self size // 2 + 1
    ]

    last [
        <category: 'accessing'>
        <often>
        ^self at: self size
    ]

    keys [
        <category: 'accessing'>
        ^(1 to: self size) asArray
    ]

    after: anObject [
        <category: 'accessing'>
        ^self after: anObject ifAbsent: [self errorNotFound: anObject]
    ]

    after: anObject ifAbsent: absentBlock [
        <category: 'accessing'>
        ^self at: (self indexOf: anObject ifAbsent: [^absentBlock value]) + 1 ifAbsent: absentBlock
    ]

    before: anObject [
        <category: 'accessing'>
        ^self before: anObject ifAbsent: [self errorNotFound: anObject]
    ]

    before: anObject ifAbsent: absentBlock [
        <category: 'accessing'>
        ^self at: (self indexOf: anObject) - 1 ifAbsent: absentBlock
    ]

    nextToLast [
        <category: 'accessing'>
        ^self atLast: 2
    ]

    bind: aBlock [
        <category: 'accessing'>
        ^aBlock valueWithArguments: self asArray
    ]

    polynomialEval: x [
        "My elements are the coefficients, starting with the constant."
        <category: 'accessing'>
        | sum |
        sum := 0.
        self reverseDo: [:each | sum := sum * x + each].
        ^sum
    ]

    from: start to: stop put: anObject [
        <category: 'replacing'>
        start to: stop do: [:index | self at: index put: anObject].
        ^anObject
    ]

    swap: index with: otherIndex [
        <category: 'replacing'>
        | element |
        element := self at: index.
        self at: index put: (self at: otherIndex).
        self at: otherIndex put: element
    ]

    replace: aBlock [
        <category: 'replacing'>
        self fillByIndex: [:index | aBlock value: (self at: index)]
    ]

    replaceAll: oldObject with: newObject [
        <category: 'replacing'>
        1 to: self size do: [:index | (self at: index) = oldObject ifTrue: [self at: index put: newObject]]
    ]

    replaceFrom: start to: stop with: replacement [
        <category: 'replacing'>
        replacement size = (stop - start + 1) ifFalse: [^self errorSizeMismatch].
        self replaceFrom: start to: stop with: replacement startingAt: 1
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        "The two ranges may overlap."
        <category: 'replacing'>
        | offset |
        offset := replacementStart - start.
        (replacement == self and: [offset < 0])
            ifTrue: [stop to: start by: -1 do: [:index | self at: index put: (self at: index + offset)]]
            ifFalse: [start to: stop do: [:index | self at: index put: (replacement at: index + offset)]]
    ]

    replaceFrom: start to: stop withObject: anObject [
        <category: 'replacing'>
        self from: start to: stop put: anObject
    ]

    reverseInPlace [
        <category: 'replacing'>
        1 to: self size // 2 do: [:index | self swap: index with: self size + 1 - index]
    ]

    shuffle [
        <category: 'replacing'>
        self size to: 2 by: -1 do: [:index | self swap: index with: index atRandom]
    ]

    shuffleBy: aGenerator [
        <category: 'replacing'>
        self size to: 2 by: -1 do: [:index | self swap: index with: (aGenerator nextInteger: index)]
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        ^self shouldNotImplement
    ]

    isSequenceable [
        <category: 'testing'>
        ^true
    ]

    = other [
        <category: 'comparing'>
        ^self == other or: [self species == other species and: [self hasEqualElements: other]]
    ]

    hasEqualElements: other [
        <category: 'comparing'>
        (other isSequenceable and: [self size = other size]) ifFalse: [^false].
        1 to: self size do: [:index | (self at: index) = (other at: index) ifFalse: [^false]].
        ^true
    ]

    hash [
        <category: 'comparing'>
        ^self inject: self size into: [:hash :each | (hash bitXor: each hash) hashMultiply]
    ]

    closeTo: other precision: tolerance [
        <category: 'comparing'>
        (other isSequenceable and: [self size = other size]) ifFalse: [^false].
        self with: other do: [:a :b | (a closeTo: b precision: tolerance) ifFalse: [^false]].
        ^true
    ]

    isSorted [
        <category: 'sorting'>
        ^self isSortedBy: [:a :b | a <= b]
    ]

    isSortedBy: sortBlock [
        <category: 'sorting'>
        self overlappingPairsDo: [:a :b | (sortBlock value: a value: b) ifFalse: [^false]].
        ^true
    ]

    sort [
        <category: 'sorting'>
        self sort: [:a :b | a <= b]
    ]

    sort: sortBlock [
        "Elements stay in order wherever sortBlock says that they may, so the sort is stable for <= and >=."
        <category: 'sorting'>
        self replaceFrom: 1 to: self size with: ((Array withAll: self) sort: sortBlock) startingAt: 1
    ]

    sorted [
        <category: 'sorting'>
        ^self changeableCopy sort
    ]

    sorted: sortBlock [
        <category: 'sorting'>
        ^self changeableCopy sort: sortBlock
    ]

    readStream [
        <category: 'streaming'>
        ^ReadStream on: self
    ]

    readStreamDo: aBlock [
        <category: 'streaming'>
        ^aBlock value: self readStream
    ]

    writeStream [
        <category: 'streaming'>
        ^WriteStream on: self
    ]

    writeStreamDo: aBlock [
        <category: 'streaming'>
        ^aBlock value: self writeStream
    ]

    putOn: aStream [
        <category: 'streaming'>
        self do: [:each | each putOn: aStream]
    ]

    @ ys [
        <category: 'converting'>
        ^self with: ys collect: [:x :y | x @ y]
    ]

    blankOfSize: size [
        "Answer the collection to fill when making a variant of the receiver."
        <category: 'private'>
        ^self species ofSize: size
    ]

    changeableCopy [
        <category: 'private'>
        ^(self blankOfSize: self size) replaceFrom: 1 to: self size with: self startingAt: 1; yourself
    ]

    fillByIndex: aBlock [
        <category: 'private'>
        1 to: self size do: [:index | self at: index put: (aBlock value: index)]
    ]

    sizeCheck: other [
        <category: 'private'>
        self size = other size ifFalse: [self errorSizeMismatch]
    ]
]
