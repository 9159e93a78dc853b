Object subclass: Stopwatch [
    | elapsed startedAt |
    <comment: 'I add up the time for which I am active, by a clock that is never set.'>
    <category: 'Chronology'>

    initialize [
        <category: 'initialization'>
        self reset
    ]

    reset [
        <category: 'initialization'>
        elapsed := 0.
        startedAt := nil
    ]

    activate [
        <category: 'running'>
        startedAt ifNil: [startedAt := Time monotonicNanoseconds]
    ]

    reActivate [
        <category: 'running'>
        self suspend; activate
    ]

    suspend [
        <category: 'running'>
        elapsed := self duration asNanoSeconds.
        startedAt := nil
    ]

    duration [
        <category: 'accessing'>
        ^Duration nanoSeconds: elapsed + (startedAt ifNil: [0] ifNotNil: [Time monotonicNanoseconds - startedAt])
    ]

    state [
        <category: 'accessing'>
        ^self isActive ifTrue: [#active] ifFalse: [#suspended]
    ]

    isActive [
        <category: 'testing'>
        ^startedAt notNil
    ]

    isSuspended [
        <category: 'testing'>
        ^startedAt isNil
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: self state; nextPut: $:; print: self duration; nextPut: $)
    ]
]
