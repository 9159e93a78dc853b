Object subclass: Exception [
    | messageText tag signaler signalHandlers activeHandler resumeBlock |
    <comment: 'I am an event that interrupts the normal flow. Signalling me runs the nearest handler that wants me,
        on top of the signalling stack, and the handler then leaves by a non-local return: to its on:do:, or to the
        signal if it resumes. signalHandlers is the chain that was in force at the signal, activeHandler the one
        that has me now, and resumeBlock returns from the signal.'>
    <category: 'Exceptions-Kernel'>

    Exception class >> signal [
        <category: 'signalling'>
        ^self new signal
    ]

    Exception class >> signal: aString [
        <category: 'signalling'>
        ^self new signal: aString
    ]

    Exception class >> signal: aString withTag: anObject [
        <category: 'signalling'>
        ^self new signal: aString withTag: anObject
    ]

    Exception class >> signal: aString in: anObject [
        <category: 'signalling'>
        ^(self new signaler: anObject) signal: aString
    ]

    Exception class >> handles: anException [
        <category: 'selecting'>
        ^anException isKindOf: self
    ]

    Exception class >> , anExceptionSelector [
        <category: 'selecting'>
        ^ExceptionSet new add: self; add: anExceptionSelector; yourself
    ]

    Exception class >> - anExceptionSelector [
        <category: 'selecting'>
        ^ExceptionSet new add: self; exclude: anExceptionSelector; yourself
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: ['']
    ]

    messageText: aString [
        <category: 'accessing'>
        messageText := aString
    ]

    description [
        <category: 'accessing'>
        | text |
        text := self messageText ifNil: [''] ifNotNil: [:given | given asString].
        ^text isEmpty ifTrue: [self class name asString] ifFalse: [self class name , ': ' , text]
    ]

    tag [
        <category: 'accessing'>
        ^tag ifNil: [self messageText]
    ]

    tag: anObject [
        <category: 'accessing'>
        tag := anObject
    ]

    signaler [
        <category: 'accessing'>
        ^signaler
    ]

    signaler: anObject [
        <category: 'accessing'>
        signaler := anObject
    ]

    receiver [
        <category: 'accessing'>
        ^self signaler
    ]

    isResumable [
        <category: 'testing'>
        ^true
    ]

    isNested [
        "Answers whether a handler outside the current one would take me."
        <category: 'testing'>
        ^self activeHandler outer notNil and: [(activeHandler outer handlerFor: self) notNil]
    ]

    signal [
        <category: 'signalling'>
        <noInline>
        signalHandlers := ExceptionHandler current.
        ^self isResumable
            ifTrue: [self resumablyOfferTo: signalHandlers]
            ifFalse: [self offerTo: signalHandlers]
    ]

    signal: aString [
        <category: 'signalling'>
        self messageText: aString.
        ^self signal
    ]

    signal: aString withTag: anObject [
        <category: 'signalling'>
        self tag: anObject.
        ^self signal: aString
    ]

    defaultAction [
        "What happens when no handler takes me. Its value is that of the signal."
        <category: 'signalling'>
        ^UnhandledError signalForException: self
    ]

    return [
        <category: 'handling'>
        self return: nil
    ]

    return: value [
        "Makes value the result of the on:do: that is handling me."
        <category: 'handling'>
        self activeHandler return: value
    ]

    retry [
        <category: 'handling'>
        self retryUsing: self activeHandler protectedBlock
    ]

    retryUsing: aBlock [
        <category: 'handling'>
        self activeHandler retryUsing: aBlock
    ]

    resume [
        <category: 'handling'>
        self resume: self defaultResumeValue
    ]

    defaultResumeValue [
        <category: 'handling'>
        ^nil
    ]

    resume: value [
        "Makes value the result of my signal."
        <category: 'handling'>
        self isResumable ifFalse: [self errorNotResumable].
        self resumeUnchecked: value
    ]

    resumeUnchecked: value [
        <category: 'handling'>
        resumeBlock ifNil: [self errorNotResumable].
        resumeBlock value: value
    ]

    pass [
        "Hands me to the next handler out, and does not come back."
        <category: 'handling'>
        self proceedWith: (self offerTo: self activeHandler outer)
    ]

    outer [
        "Like pass, but comes back with the value if the next handler resumes me."
        <category: 'handling'>
        self isResumable ifFalse: [self pass].
        ^self resumablyOfferTo: self activeHandler outer
    ]

    resignalAs: anException [
        "Signals anException in my place, to the handlers that I was signalled to."
        <category: 'handling'>
        <noInline>
        ExceptionHandler current: signalHandlers.
        self proceedWith: anException signal
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self description
    ]

    safeDescription [
        <category: 'private'>
        ^[self description] on: Error do: [:error | self class name asString]
    ]

    activeHandler [
        <category: 'private'>
        ^activeHandler ifNil: [self error: 'this exception is not being handled']
    ]

    offerTo: handlers [
        "Runs the first handler of the chain that takes me. Only the default action comes back."
        <category: 'private'>
        (handlers ifNotNil: [handlers handlerFor: self]) ifNotNil: [:handler |
            activeHandler := handler.
            handler handle: self].
        ^self defaultAction
    ]

    resumablyOfferTo: handlers [
        <category: 'private'>
        | outerHandler outerResumeBlock value |
        outerHandler := activeHandler.
        outerResumeBlock := resumeBlock.
        value := self awaitResumptionFrom: handlers.
        activeHandler := outerHandler.
        resumeBlock := outerResumeBlock.
        ^value
    ]

    awaitResumptionFrom: handlers [
        "Only an exception that can be resumed pays for this return, and only its signal can seem to answer."
        <category: 'private'>
        <noInline>
        resumeBlock := [:value | ^value].
        ^self offerTo: handlers
    ]

    proceedWith: value [
        "Ends the handler with the value of a default action or of a replacement."
        <category: 'private'>
        resumeBlock ifNil: [self return: value].
        resumeBlock value: value
    ]

    errorNotResumable [
        <category: 'private'>
        ^IllegalResumeAttempt signal: self class name , ' cannot be resumed'
    ]
]
