nil subclass: ProtoObject [
    <comment: 'I understand as little as an object can. Subclass me for a proxy that forwards nearly everything.'>
    <category: 'Kernel-Objects'>

    initialize [
        "Sent to each instance by new."
        <category: 'initialization'>
    ]

    == anObject [
        <category: 'comparing'>
        <primitive: 'identical'>
    ]

    ~~ anObject [
        <category: 'comparing'>
        ^(self == anObject) not
    ]

    identityHash [
        <category: 'comparing'>
        <runtime: 'identity_hash' answers: #(SmallInteger)>
    ]

    basicIdentityHash [
        <category: 'comparing'>
        ^self identityHash
    ]

    class [
        <category: 'class membership'>
        <primitive: 'class'>
    ]

    isNil [
        <category: 'testing'>
        ^false
    ]

    ifNil: nilBlock [
        <category: 'testing'>
        ^self
    ]

    ifNotNil: aBlock [
        <category: 'testing'>
        ^aBlock cull: self
    ]

    ifNil: nilBlock ifNotNil: aBlock [
        <category: 'testing'>
        ^aBlock cull: self
    ]

    ifNotNil: aBlock ifNil: nilBlock [
        <category: 'testing'>
        ^aBlock cull: self
    ]

    doesNotUnderstand: aMessage [
        <category: 'error handling'>
        <seldom>
        ^(MessageNotUnderstood new message: aMessage; receiver: self) signal
    ]

    mustBeBoolean [
        "Sent to a condition that is neither true nor false."
        <category: 'error handling'>
        <seldom>
        ^(NonBooleanReceiver new object: self) signal
    ]

    flag: aSymbol [
        "Marks a place in the source for its readers."
        <category: 'error handling'>
    ]
]
