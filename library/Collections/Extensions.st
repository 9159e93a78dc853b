Object extend [
    isArray [
        <category: 'testing'>
        ^false
    ]

    isAssociation [
        <category: 'testing'>
        ^false
    ]

    isByteArray [
        <category: 'testing'>
        ^false
    ]

    isCollection [
        <category: 'testing'>
        ^false
    ]

    isDictionary [
        <category: 'testing'>
        ^false
    ]

    isHeap [
        <category: 'testing'>
        ^false
    ]

    isInterval [
        <category: 'testing'>
        ^false
    ]

    isSequenceable [
        <category: 'testing'>
        ^false
    ]

    isSet [
        <category: 'testing'>
        ^false
    ]

    isLiteral [
        <category: 'testing'>
        ^false
    ]

    isSelfEvaluating [
        "Answer whether my printString is an expression for me."
        <category: 'testing'>
        ^self isLiteral
    ]

    shouldBePrintedAsLiteral [
        <category: 'testing'>
        ^self isLiteral
    ]

    asLink [
        <category: 'converting'>
        ^ValueLink value: self
    ]

    -> anObject [
        <category: 'converting'>
        ^Association key: self value: anObject
    ]

    asDoubleLink [
        <category: 'converting'>
        ^DoubleLink value: self
    ]

    split: sequence [
        "Answer an OrderedCollection of the pieces of sequence that the receiver separates."
        <category: 'splitting and joining'>
        | pieces |
        pieces := OrderedCollection new.
        self split: sequence do: [:piece | pieces add: piece].
        ^pieces
    ]

    split: sequence do: aBlock [
        <category: 'splitting and joining'>
        self split: sequence indicesDo: [:start :stop | aBlock value: (sequence copyFrom: start to: stop)]
    ]

    split: sequence indicesDo: aBlock [
        <category: 'splitting and joining'>
        [:each | each = self] split: sequence indicesDo: aBlock
    ]

    join: pieces [
        <category: 'splitting and joining'>
        ^{self} join: pieces
    ]

    joinTo: aStream [
        <category: 'splitting and joining'>
        aStream nextPut: self
    ]

    appendTo: aCollection [
        <category: 'splitting and joining'>
        ^aCollection addLast: self
    ]
]

UndefinedObject extend [
    isEmptyOrNil [
        <category: 'testing'>
        ^true
    ]

    isLiteral [
        <category: 'testing'>
        ^true
    ]
]

BlockClosure extend [
    split: sequence indicesDo: aBlock [
        <category: 'splitting and joining'>
        | start |
        start := 1.
        sequence withIndexDo: [:each :index |
            (self value: each) ifTrue: [aBlock value: start value: index - 1. start := index + 1]].
        aBlock value: start value: sequence size
    ]

    asSortFunction [
        "A block of one argument answers a property to sort by. One of two compares, and answers -1, 0 or 1."
        <category: 'sorting'>
        ^self numArgs = 1 ifTrue: [PropertySortFunction property: self] ifFalse: [SortFunction collator: self]
    ]

    ascending [
        <category: 'sorting'>
        ^self asSortFunction
    ]

    descending [
        <category: 'sorting'>
        ^self asSortFunction reversed
    ]

    collatedBy: order [
        <category: 'sorting'>
        ^PropertySortFunction property: self collatedWith: order asSortFunction
    ]

    memoized [
        <category: 'evaluating'>
        ^self memoizedUsing: Dictionary new
    ]

    memoizedUsing: cache [
        "Answer a block like me, of one argument, that evaluates me only for arguments that cache lacks."
        <category: 'evaluating'>
        ^[:argument | cache at: argument ifAbsentPut: [self value: argument]]
    ]
]

Symbol extend [
    asSortFunction [
        <category: 'sorting'>
        ^PropertySortFunction property: self
    ]

    ascending [
        <category: 'sorting'>
        ^self asSortFunction
    ]

    descending [
        <category: 'sorting'>
        ^self asSortFunction reversed
    ]

    collatedBy: order [
        <category: 'sorting'>
        ^PropertySortFunction property: self collatedWith: order asSortFunction
    ]
]

Boolean extend [
    isLiteral [
        <category: 'testing'>
        ^true
    ]
]

Character extend [
    isLiteral [
        <category: 'testing'>
        ^true
    ]
]

String extend [
    isLiteral [
        <category: 'testing'>
        ^true
    ]
]
