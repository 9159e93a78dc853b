Object subclass: BlockClosure [
    <comment: 'I am a piece of code, together with the variables that it uses from around it.'>
    <category: 'Kernel-Methods'>

    numArgs [
        <category: 'accessing'>
        <primitive: 'argumentCount'>
    ]

    argumentCount [
        <category: 'accessing'>
        ^self numArgs
    ]

    isBlock [
        <category: 'testing'>
        ^true
    ]

    isClosure [
        <category: 'testing'>
        ^true
    ]

    value [
        <category: 'evaluating'>
        <primitive: 'value'>
        ^self errorArgumentCount: 0
    ]

    value: first [
        <category: 'evaluating'>
        <primitive: 'value'>
        ^self errorArgumentCount: 1
    ]

    value: first value: second [
        <category: 'evaluating'>
        <primitive: 'value'>
        ^self errorArgumentCount: 2
    ]

    value: first value: second value: third [
        <category: 'evaluating'>
        <primitive: 'value'>
        ^self errorArgumentCount: 3
    ]

    value: first value: second value: third value: fourth [
        <category: 'evaluating'>
        <primitive: 'value'>
        ^self errorArgumentCount: 4
    ]

    valueWithArguments: anArray [
        <category: 'evaluating'>
        <primitive: 'valueWithArguments'>
        anArray class == Array ifTrue: [
            ^anArray size = self numArgs
                ifTrue: [self errorTooManyArguments]
                ifFalse: [self errorArgumentCount: anArray size]].
        anArray isSequenceable ifFalse: [^self error: 'the arguments must be in an Array'].
        ^self valueWithArguments: (Array withAll: anArray)
    ]

    valueWithEnoughArguments: anArray [
        <category: 'evaluating'>
        ^self valueWithArguments: (anArray first: self numArgs)
    ]

    valueWithPossibleArgs: anArray [
        "Evaluates me, dropping the arguments that are too many and using nil for those that are missing."
        <category: 'evaluating'>
        | arguments |
        arguments := Array new: self numArgs.
        arguments replaceFrom: 1 to: (arguments size min: anArray size) with: anArray startingAt: 1.
        ^self valueWithArguments: arguments
    ]

    valueWithPossibleArgument: anObject [
        <category: 'evaluating'>
        ^self valueWithPossibleArgs: {anObject}
    ]

    valueWithExit [
        "Evaluates me with a block that leaves me at once."
        <category: 'evaluating'>
        ^self value: [^nil]
    ]

    cull: first [
        "Evaluates me with as many of the arguments as I take."
        <category: 'evaluating'>
        ^self numArgs = 0 ifTrue: [self value] ifFalse: [self value: first]
    ]

    cull: first cull: second [
        <category: 'evaluating'>
        ^self numArgs < 2 ifTrue: [self cull: first] ifFalse: [self value: first value: second]
    ]

    cull: first cull: second cull: third [
        <category: 'evaluating'>
        ^self numArgs < 3
            ifTrue: [self cull: first cull: second]
            ifFalse: [self value: first value: second value: third]
    ]

    cull: first cull: second cull: third cull: fourth [
        <category: 'evaluating'>
        ^self numArgs < 4
            ifTrue: [self cull: first cull: second cull: third]
            ifFalse: [self value: first value: second value: third value: fourth]
    ]

    whileTrue: aBlock [
        <category: 'controlling'>
        ^[self value] whileTrue: [aBlock value]
    ]

    whileFalse: aBlock [
        <category: 'controlling'>
        ^[self value] whileFalse: [aBlock value]
    ]

    whileTrue [
        <category: 'controlling'>
        ^[self value] whileTrue
    ]

    whileFalse [
        <category: 'controlling'>
        ^[self value] whileFalse
    ]

    whileNil: aBlock [
        <category: 'controlling'>
        ^[self value isNil] whileTrue: [aBlock value]
    ]

    whileNotNil: aBlock [
        <category: 'controlling'>
        ^[self value notNil] whileTrue: [aBlock value]
    ]

    repeat [
        <category: 'controlling'>
        [self value] repeat
    ]

    doWhileTrue: conditionBlock [
        <category: 'controlling'>
        | result |
        [result := self value. conditionBlock value] whileTrue.
        ^result
    ]

    doWhileFalse: conditionBlock [
        <category: 'controlling'>
        ^self doWhileTrue: [conditionBlock value not]
    ]

    ensure: aBlock [
        "Answers my value, and evaluates aBlock afterwards, however I am left."
        <category: 'unwinding'>
        | result |
        result := [| value | value := self value. Runtime deferInterrupts. value] ifCurtailed: aBlock.
        self cleanUpWith: aBlock.
        ^result
    ]

    ifCurtailed: aBlock [
        "Answers my value. Evaluates aBlock only if I am left by a ^, an exception or termination."
        <category: 'unwinding'>
        <primitive: 'valueIfCurtailed'>
    ]

    assert [
        <category: 'error handling'>
        self assert: self
    ]

    assertWithDescription: aStringOrBlock [
        <category: 'error handling'>
        self assert: self description: aStringOrBlock
    ]

    cleanUpWith: aBlock [
        "Termination has been held off since before the protection ended, so it cannot skip or cut short aBlock.
         If aBlock has a ^, real unwinding out of this frame lets termination in again."
        <category: 'private'>
        <noInline>
        aBlock value.
        Runtime allowInterrupts
    ]

    errorArgumentCount: given [
        <category: 'private'>
        <noInline>
        ^ArgumentsCountMismatch signalExpected: self numArgs given: given
    ]
]
