SequenceableCollection subclass: Interval [
    | start stop step |
    <comment: 'I am an arithmetic progression, from start by step as far as stop. I compute my elements, so
        they cannot be changed.'>
    <category: 'Collections-Sequenceable'>

    Interval class >> from: start to: stop [
        <category: 'instance creation'>
        ^self from: start to: stop by: 1
    ]

    Interval class >> from: start to: stop by: step [
        <category: 'instance creation'>
        step = 0 ifTrue: [^self error: 'The step of an Interval must not be zero'].
        ^self basicNew setFrom: start to: stop by: step
    ]

    Interval class >> new [
        <category: 'instance creation'>
        ^self from: 1 to: 0
    ]

    Interval class >> withAll: aCollection [
        <category: 'instance creation'>
        | elements interval |
        elements := aCollection asArray.
        elements isEmpty ifTrue: [^self new].
        interval := self
            from: elements first
            to: elements last
            by: (elements size = 1 ifTrue: [1] ifFalse: [elements second - elements first]).
        ^(interval hasEqualElements: elements)
            ifTrue: [interval]
            ifFalse: [self error: 'The elements are not an arithmetic progression']
    ]

    size [
        <category: 'accessing'>
        ^(step < 0 ifTrue: [start < stop] ifFalse: [stop < start]) ifTrue: [0] ifFalse: [(stop - start // step + 1) asCount]
    ]

    at: index [
        <category: 'accessing'>
        (index isInteger and: [index between: 1 and: self size]) ifFalse: [^self errorSubscriptBounds: index].
        ^index - 1 * step + start
    ]

    at: index put: anObject [
        <category: 'accessing'>
        ^self error: 'The elements of an Interval cannot be changed'
    ]

    first [
        <category: 'accessing'>
        ^start
    ]

    last [
        <category: 'accessing'>
        ^self size - 1 * step + start
    ]

    increment [
        <category: 'accessing'>
        ^step
    ]

    extent [
        <category: 'accessing'>
        ^stop - start
    ]

    species [
        <category: 'accessing'>
        ^Array
    ]

    stop [
        <category: 'accessing'>
        ^stop
    ]

    asOpenInterval [
        "Answer my elements without the first and the last."
        <category: 'accessing'>
        ^start + step to: self last - step by: step
    ]

    add: anObject [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    do: aBlock [
        "Multiplying, unlike repeated adding, keeps rounding errors from piling up."
        <category: 'enumerating'>
        0 to: self size - 1 do: [:offset | aBlock value: offset * step + start]
    ]

    reverseDo: aBlock [
        <category: 'enumerating'>
        self size - 1 to: 0 by: -1 do: [:offset | aBlock value: offset * step + start]
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^(self blankOfSize: self size) fillByIndex: [:index | aBlock value: index - 1 * step + start]
    ]

    indexOf: anObject startingAt: firstIndex [
        <category: 'searching'>
        | index |
        (anObject isNumber and: [self rangeIncludes: anObject]) ifFalse: [^0].
        index := (anObject - start / step) rounded + 1.
        ^((index between: firstIndex and: self size) and: [(self at: index) = anObject]) ifTrue: [index] ifFalse: [0]
    ]

    rangeIncludes: aNumber [
        <category: 'searching'>
        ^step < 0 ifTrue: [aNumber between: stop and: start] ifFalse: [aNumber between: start and: stop]
    ]

    + operand [
        <category: 'arithmetic'>
        ^operand isNumber ifTrue: [start + operand to: stop + operand by: step] ifFalse: [super + operand]
    ]

    - operand [
        <category: 'arithmetic'>
        ^operand isNumber ifTrue: [start - operand to: stop - operand by: step] ifFalse: [super - operand]
    ]

    isInterval [
        <category: 'testing'>
        ^true
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^self class == Interval
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(; print: start; nextPutAll: ' to: '; print: stop.
        step = 1 ifFalse: [aStream nextPutAll: ' by: '; print: step].
        aStream nextPut: $)
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(; store: start; nextPutAll: ' to: '; store: stop.
        step = 1 ifFalse: [aStream nextPutAll: ' by: '; store: step].
        aStream nextPut: $)
    ]

    setFrom: startNumber to: stopNumber by: stepNumber [
        <category: 'private'>
        start := startNumber.
        stop := stopNumber.
        step := stepNumber
    ]
]
