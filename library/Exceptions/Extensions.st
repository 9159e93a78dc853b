BlockClosure extend [
    on: anExceptionSelector do: handlerBlock [
        <category: 'exceptions'>
        ^(ExceptionHandler on: anExceptionSelector do: handlerBlock) protect: self
    ]

    on: firstSelector do: firstBlock on: secondSelector do: secondBlock [
        <category: 'exceptions'>
        ^[self on: firstSelector do: firstBlock] on: secondSelector do: secondBlock
    ]

    onErrorDo: handlerBlock [
        <category: 'exceptions'>
        ^self on: Error do: handlerBlock
    ]

    ifError: handlerBlock [
        <category: 'exceptions'>
        ^self on: Error do: [:error | handlerBlock cull: error description cull: error receiver]
    ]

    onDNU: selector do: handlerBlock [
        <category: 'exceptions'>
        ^self on: MessageNotUnderstood do: [:error |
            error message selector == selector ifTrue: [handlerBlock cull: error] ifFalse: [error pass]]
    ]
]

Object extend [
    handles: anException [
        "What is not an exception selector selects nothing. To fail here would ask me again, for ever."
        <category: 'exceptions'>
        ^false
    ]
]
