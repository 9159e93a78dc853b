Error subclass: MessageNotUnderstood [
    | message receiver |
    <comment: 'An object was sent a message that it has no method for. Resuming me answers the send.'>
    <category: 'Exceptions-Language'>

    message [
        <category: 'accessing'>
        ^message
    ]

    message: aMessage [
        <category: 'accessing'>
        message := aMessage
    ]

    receiver [
        <category: 'accessing'>
        ^receiver
    ]

    receiver: anObject [
        <category: 'accessing'>
        receiver := anObject
    ]

    messageText [
        <category: 'accessing'>
        (messageText notNil or: [message isNil]) ifTrue: [^super messageText].
        receiver == nil ifTrue: [^'#' , message selectorName , ' was sent to nil'].
        ^'Instance of ' , receiver class name , ' did not understand #' , message selectorName
    ]

    isResumable [
        <category: 'testing'>
        ^true
    ]
]
