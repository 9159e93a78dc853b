Object subclass: Behavior [
    | superclass instanceVariableNames methods traits |
    <comment: 'I describe objects and make them. The compiler builds my instances, and fills in only the fields that
        a program can read. The Reflection package has the protocol that looks inside.'>
    <category: 'Kernel-Classes'>

    new [
        <category: 'instance creation'>
        ^self basicNew initialize
    ]

    new: size [
        <category: 'instance creation'>
        ^(self basicNew: size) initialize
    ]

    basicNew [
        <category: 'instance creation'>
        <primitive: 'basicNew'>
        ^self error: self name , ' cannot make new instances'
    ]

    basicNew: size [
        <category: 'instance creation'>
        <primitive: 'basicNewIndexed'>
        ^self errorCannotMake: size
    ]

    name [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    superclass [
        <category: 'accessing'>
        ^superclass
    ]

    isBehavior [
        <category: 'testing'>
        ^true
    ]

    isMeta [
        <category: 'testing'>
        ^false
    ]

    inheritsFrom: aClass [
        <category: 'testing'>
        ^superclass notNil and: [superclass includesBehavior: aClass]
    ]

    includesBehavior: aClass [
        <category: 'testing'>
        ^self == aClass or: [self inheritsFrom: aClass]
    ]

    shallowCopy [
        <category: 'copying'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self name
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    errorCannotMake: size [
        <category: 'private'>
        <noInline>
        (size isInteger and: [size >= 0])
            ifFalse: [^PrimitiveFailed signal: 'the size of a new ' , self name , ' must be an integer from 0'].
        ^PrimitiveFailed signal: self name , ' cannot make an instance of size ' , size printString
    ]
]
