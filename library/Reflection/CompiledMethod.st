Object subclass: CompiledMethod [
    | selector methodClass protocol pragmas argumentNames sourceCode |
    <comment: 'I describe a method. I do not hold its code, which runs by sending its selector.'>
    <category: 'Reflection'>

    selector [
        <category: 'accessing'>
        ^selector
    ]

    methodClass [
        <category: 'accessing'>
        ^methodClass
    ]

    name [
        <category: 'accessing'>
        ^methodClass name , '>>#' , selector
    ]

    protocol [
        <category: 'accessing'>
        ^protocol
    ]

    protocolName [
        <category: 'accessing'>
        ^protocol
    ]

    category [
        <category: 'accessing'>
        ^protocol
    ]

    argumentNames [
        <category: 'accessing'>
        ^argumentNames copy
    ]

    numArgs [
        <category: 'accessing'>
        ^selector numArgs
    ]

    sourceCode [
        <category: 'accessing'>
        ^sourceCode
    ]

    package [
        <category: 'accessing'>
        ^self isExtension ifTrue: [Package named: protocol allButFirst] ifFalse: [methodClass package]
    ]

    pragmas [
        <category: 'pragmas'>
        ^pragmas copy
    ]

    pragmaAt: aSymbol [
        <category: 'pragmas'>
        ^pragmas detect: [:each | each selector == aSymbol] ifNone: [nil]
    ]

    hasPragmaNamed: aSymbol [
        <category: 'pragmas'>
        ^(self pragmaAt: aSymbol) notNil
    ]

    valueWithReceiver: anObject arguments: anArray [
        <category: 'evaluating'>
        (anObject class lookupSelector: selector) == self
            ifFalse: [^UnsupportedFeature signal: self name , ' can only run where a send would find it'].
        ^anObject perform: selector withArguments: anArray
    ]

    shallowCopy [
        <category: 'copying'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self name
    ]

    isCompiledMethod [
        <category: 'testing'>
        ^true
    ]

    isClassSide [
        <category: 'testing'>
        ^self methodClass isMeta
    ]

    isExtension [
        "Answers whether I was filed under another package than my class, as a protocol that starts with * says."
        <category: 'testing'>
        ^protocol beginsWith: '*'
    ]
]
