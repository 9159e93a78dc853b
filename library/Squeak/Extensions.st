"Everyday protocol of Squeak and Cuis that Pharo does not have."

ProtoObject extend [
    ifNotNilDo: aBlock [
        <category: 'testing'>
        ^self ifNotNil: aBlock
    ]

    ifNil: nilBlock ifNotNilDo: aBlock [
        <category: 'testing'>
        ^self ifNil: nilBlock ifNotNil: aBlock
    ]

    ifNotNilDo: aBlock ifNil: nilBlock [
        <category: 'testing'>
        ^self ifNil: nilBlock ifNotNil: aBlock
    ]
]

Object extend [
    caseOf: cases [
        <category: 'casing'>
        ^self caseOf: cases otherwise: [self caseError]
    ]

    caseOf: cases otherwise: aBlock [
        "cases are associations of blocks. Answers the value of the first whose key's value equals me."
        <category: 'casing'>
        cases do: [:each | each key value = self ifTrue: [^each value value]].
        ^aBlock cull: self
    ]

    caseError [
        <category: 'casing'>
        ^self error: 'there is no case for ' , self printString
    ]

    is: aSymbol [
        <category: 'testing'>
        ^false
    ]
]

Boolean extend [
    and: first and: second [
        <category: 'controlling'>
        ^(self and: first) and: second
    ]

    and: first and: second and: third [
        <category: 'controlling'>
        ^(self and: first and: second) and: third
    ]

    or: first or: second [
        <category: 'controlling'>
        ^(self or: first) or: second
    ]

    or: first or: second or: third [
        <category: 'controlling'>
        ^(self or: first or: second) or: third
    ]
]

Collection extend [
    ifNotEmptyDo: aBlock [
        <category: 'testing'>
        ^self ifNotEmpty: aBlock
    ]

    ifEmpty: emptyBlock ifNotEmptyDo: aBlock [
        <category: 'testing'>
        ^self ifEmpty: emptyBlock ifNotEmpty: aBlock
    ]

    groupBy: keyBlock [
        <category: 'enumerating'>
        ^self groupedBy: keyBlock
    ]

    groupBy: keyBlock having: selectBlock [
        <category: 'enumerating'>
        ^(self groupedBy: keyBlock) select: selectBlock
    ]

    flatten [
        <category: 'enumerating'>
        ^self flattened
    ]

    sum: aBlock ifEmpty: emptyBlock [
        <category: 'arithmetic'>
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [self sum: aBlock]
    ]

    average: aBlock [
        <category: 'arithmetic'>
        ^(self sum: aBlock) / self size
    ]

    product [
        <category: 'arithmetic'>
        ^self inject: 1 into: [:product :each | product * each]
    ]

    asSortedArray [
        <category: 'converting'>
        ^self asArray sorted
    ]

    sortBy: aBlock [
        <category: 'converting'>
        ^self asOrderedCollection sorted: aBlock
    ]
]

SequenceableCollection extend [
    joinSeparatedBy: separator [
        <category: 'splitting and joining'>
        ^separator asString join: self
    ]

    splitBy: separator [
        <category: 'splitting and joining'>
        ^self splitOn: separator
    ]
]

Character extend [
    Character class >> newLineCharacter [
        <category: 'constants'>
        ^self lf
    ]
]

TestAsserter extend [
    assert: actual isCloseTo: expected [
        <category: 'comparing'>
        self assert: actual closeTo: expected
    ]

    assert: aCollection includes: anObject [
        <category: 'comparing'>
        self assertCollection: aCollection includesAll: {anObject}
    ]

    deny: aCollection includes: anObject [
        <category: 'comparing'>
        self denyCollection: aCollection includesAny: {anObject}
    ]

    should: aBlock raise: exceptions withMessageText: aString [
        <category: 'exceptions'>
        self should: aBlock raise: exceptions withExceptionDo: [:each | self assert: each messageText equals: aString]
    ]

    shouldFail: aBlock [
        <category: 'exceptions'>
        self should: aBlock raise: Error
    ]

    shouldntFail: aBlock [
        <category: 'exceptions'>
        self shouldnt: aBlock raise: Error
    ]
]
