Object subclass: Exception [
    | messageText tag signaler signalHandlers activeHandler resumeBlock forcedResumeBlock replacementException |
    <comment: 'I am an event that interrupts the normal flow. Signalling me runs the nearest handler that wants me,
        on top of the signalling stack, and the handler then leaves by a non-local return: to its on:do:, or to the
        signal if it resumes. signalHandlers is the chain that was in force at the signal, activeHandler the one
        that has me now, and one of the resume blocks returns from the signal.'>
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

    Exception class >> signalIn: anObject [
        <category: 'signalling'>
        ^self new signalIn: anObject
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
        <seldom>
        signalHandlers := ExceptionHandler current.
        ^self resumedWith: (self signalTo: signalHandlers)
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
        self isResumable ifFalse: [IllegalResumeAttempt signal: self class name , ' cannot be resumed'].
        (resumeBlock ifNil: [self errorNotHandled]) value: value
    ]

    resumeUnchecked: value [
        <category: 'handling'>
        ((self isResumable ifTrue: [resumeBlock] ifFalse: [forcedResumeBlock]) ifNil: [self errorNotHandled])
            value: value
    ]

    pass [
        "Hands me to the next handler out, and does not come back."
        <category: 'handling'>
        self resumeUnchecked: (self offerTo: self activeHandler outer)
    ]

    outer [
        "Like pass, but comes back with the value if the next handler resumes me."
        <category: 'handling'>
        self isResumable ifFalse: [self pass].
        ^self signalTo: self activeHandler outer
    ]

    resignalAs: anException [
        "Unwinds to my signal, and signals anException in its place."
        <category: 'handling'>
        replacementException := anException.
        self resumeUnchecked: nil
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self description
    ]

    signalIn: anObject [
        <category: 'signaling'>
        ^self signaler: anObject; signal
    ]

    freeze [
        "I hold no stack, so may be kept as I am."
        <category: 'signaling'>
        ^self
    ]

    safeDescription [
        <category: 'private'>
        ^[self description] on: Error do: [:error | self class name asString]
    ]

    signalTo: handlers [
        "A handler may signal me again, so it gets back what it knew of me."
        <category: 'private'>
        | handler resume forcedResume value |
        handler := activeHandler.
        resume := resumeBlock.
        forcedResume := forcedResumeBlock.
        value := self awaitResumptionFrom: handlers.
        activeHandler := handler.
        resumeBlock := resume.
        forcedResumeBlock := forcedResume.
        ^replacementException ifNil: [value] ifNotNil: [:exception |
            replacementException := nil.
            exception signal]
    ]

    resumedWith: value [
        <category: 'private'>
        ^value
    ]

    awaitResumptionFrom: handlers [
        "The two blocks are alike, but apart. So the optimiser can see that signalling an Error never answers, even in a
         program that resumes other exceptions."
        <category: 'private'>
        <noInline>
        | current value |
        self isResumable
            ifTrue: [resumeBlock := [:result | ^result]]
            ifFalse: [forcedResumeBlock := [:result | ^result]].
        current := ExceptionHandler current.
        value := self offerTo: handlers.
        ExceptionHandler current: current.
        ^value
    ]

    offerTo: handlers [
        "Runs the first handler of the chain that takes me. Only the default action comes back."
        <category: 'private'>
        <noInline>
        (handlers ifNotNil: [handlers handlerFor: self]) ifNotNil: [:handler |
            activeHandler := handler.
            handler handle: self].
        ExceptionHandler current: signalHandlers.
        ^self defaultAction
    ]

    activeHandler [
        <category: 'private'>
        ^activeHandler ifNil: [self errorNotHandled]
    ]

    errorNotHandled [
        <category: 'private'>
        ^self error: 'this exception is not being handled'
    ]
]
