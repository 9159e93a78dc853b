Error subclass: NonBooleanReceiver [
    | object |
    <comment: 'A condition was neither true nor false.'>
    <category: 'Exceptions-Language'>

    object [
        <category: 'accessing'>
        ^object
    ]

    object: anObject [
        <category: 'accessing'>
        object := anObject
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: ['a condition must be a Boolean, not an instance of ' , object class name]
    ]
]
