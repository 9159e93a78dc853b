Stream subclass: Generator [
    | block process demand supply upcoming isFinished failure |
    <comment: 'I am a stream of what a block yields. The block runs in a Process of its own, but only while my
        reader waits for the next value. An Error that it does not handle is signalled again to the reader.'>
    <category: 'Processes'>

    Generator class >> on: aBlock [
        <category: 'instance creation'>
        ^self new on: aBlock
    ]

    on: aBlock [
        <category: 'initialization'>
        block := aBlock.
        self reset
    ]

    reset [
        <category: 'initialization'>
        self close.
        demand := Semaphore new.
        supply := Semaphore new.
        isFinished := false
    ]

    close [
        <category: 'initialization'>
        process ifNotNil: [process terminate; join].
        process := upcoming := failure := nil.
        isFinished := true
    ]

    atEnd [
        <category: 'reading'>
        (upcoming isNil and: [isFinished not]) ifTrue: [self produce].
        ^upcoming isNil
    ]

    peek [
        <category: 'reading'>
        ^self atEnd ifFalse: [upcoming first]
    ]

    next [
        <category: 'reading'>
        | value |
        value := self peek.
        upcoming := nil.
        ^value
    ]

    contents [
        <category: 'reading'>
        ^self upToEnd
    ]

    yield: anObject [
        <category: 'yielding'>
        upcoming := {anObject}.
        supply signal.
        demand wait.
        ^anObject
    ]

    nextPut: anObject [
        <category: 'yielding'>
        ^self yield: anObject
    ]

    value: anObject [
        <category: 'yielding'>
        ^self yield: anObject
    ]

    produce [
        <category: 'private'>
        process ifNil: [process := [self runBlock] fork] ifNotNil: [demand signal].
        supply wait.
        failure ifNotNil: [:error |
            failure := nil.
            error signal]
    ]

    runBlock [
        <category: 'private'>
        [[block value: self] on: Error do: [:error | failure := error copy]] ensure: [
            isFinished := true.
            supply signal]
    ]
]
