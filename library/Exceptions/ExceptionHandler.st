Object subclass: ExceptionHandler [
    | selector action outer protectedBlock exitBlock isRetrying |
    <comment: 'I stand for one running on:do:. Each process has a chain of my instances, innermost first. Unwinding
        to a frame puts back the chain that the frame began with, so only a normal return has to restore it.'>
    <category: 'Exceptions-Private'>

    ExceptionHandler class >> on: anExceptionSelector do: aBlock [
        <category: 'instance creation'>
        ^self basicNew setSelector: anExceptionSelector action: aBlock outer: self current
    ]

    ExceptionHandler class >> current [
        "Answers the innermost handler of this process, or nil."
        <category: 'accessing'>
        <primitive: 'handlers'>
    ]

    ExceptionHandler class >> current: aHandler [
        <category: 'accessing'>
        <primitive: 'setHandlers'>
    ]

    outer [
        <category: 'accessing'>
        ^outer
    ]

    outermost [
        <category: 'accessing'>
        | handler |
        handler := self.
        [handler outer isNil] whileFalse: [handler := handler outer].
        ^handler
    ]

    protectedBlock [
        <category: 'accessing'>
        ^protectedBlock
    ]

    protect: aBlock [
        <category: 'protecting'>
        | result |
        protectedBlock := aBlock.
        [result := self attempt. isRetrying] whileTrue.
        ^result
    ]

    handlerFor: anException [
        "Answers the first handler from me outwards that takes anException, or nil."
        <category: 'handling'>
        | handler |
        handler := self.
        [handler isNil or: [handler handles: anException]] whileFalse: [handler := handler outer].
        ^handler
    ]

    handles: anException [
        <category: 'handling'>
        ^selector handles: anException
    ]

    handle: anException [
        "Runs my action, in which only the handlers outside me are in force. It does not come back."
        <category: 'handling'>
        <noInline>
        ExceptionHandler current: outer.
        self return: (action cull: anException)
    ]

    return: value [
        <category: 'handling'>
        isRetrying := false.
        exitBlock value: value
    ]

    retryUsing: aBlock [
        <category: 'handling'>
        protectedBlock := aBlock.
        isRetrying := true.
        exitBlock value: nil
    ]

    attempt [
        <category: 'private'>
        <noInline>
        | result |
        exitBlock := [:value | ^value].
        ExceptionHandler current: self.
        result := protectedBlock value.
        ExceptionHandler current: outer.
        isRetrying := false.
        ^result
    ]

    setSelector: anExceptionSelector action: aBlock outer: aHandler [
        <category: 'private'>
        selector := anExceptionSelector.
        action := aBlock.
        outer := aHandler.
        isRetrying := false
    ]
]
