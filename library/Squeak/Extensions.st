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

    isKindOf: aClass orOf: otherClass [
        <category: 'testing'>
        ^(self isKindOf: aClass) or: [self isKindOf: otherClass]
    ]

    print [
        <category: 'printing'>
        Transcript showCr: self printString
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

    and: first and: second and: third and: fourth [
        <category: 'controlling'>
        ^(self and: first and: second and: third) and: fourth
    ]

    or: first or: second or: third or: fourth [
        <category: 'controlling'>
        ^(self or: first or: second or: third) or: fourth
    ]

    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Boolean or: [super is: aSymbol]
    ]
]

SystemDictionary extend [
    platformName [
        <category: 'accessing'>
        ^'unix'
    ]
]
