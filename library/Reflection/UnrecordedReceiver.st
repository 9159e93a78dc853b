ProtoObject subclass: UnrecordedReceiver [
    | context |
    <comment: 'I stand for the receiver of a Context, which compiled code does not record. All that is known
        of it is the class of the method that it runs. That is enough to search the stack with isKindOf:; any
        other message is an error.'>
    <category: 'Reflection-Private'>

    UnrecordedReceiver class >> of: aContext [
        <category: 'instance creation'>
        ^self basicNew setContext: aContext
    ]

    isKindOf: aClass [
        "Answers whether the frame's method is one of aClass or of a subclass."
        <category: 'testing'>
        ^context methodClass ifNil: [false] ifNotNil: [:class | class includesBehavior: aClass]
    ]

    doesNotUnderstand: aMessage [
        <category: 'error handling'>
        ^context errorNotKept
    ]

    setContext: aContext [
        <category: 'private'>
        context := aContext
    ]
]
