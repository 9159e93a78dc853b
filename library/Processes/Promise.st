Object subclass: Promise [
    | settled isPledged isClaimed value error |
    <comment: 'I stand for a value that another process will provide, or for the Error that it met in its place. Only
        the first answer counts.'>
    <category: 'Processes-Synchronisation'>

    Promise class >> for: aBlock [
        <category: 'instance creation'>
        ^aBlock promise
    ]

    initialize [
        <category: 'initialization'>
        settled := Semaphore new.
        isClaimed := false
    ]

    value [
        "Waits for my value and answers it, or signals a copy of my Error."
        <category: 'waiting'>
        settled wait.
        ^error ifNil: [value] ifNotNil: [error copy signal]
    ]

    wait [
        <category: 'waiting'>
        ^self value
    ]

    waitTimeoutMSecs: aNumber [
        "Answers whether I was resolved in time."
        <category: 'waiting'>
        ^(settled waitMilliseconds: aNumber) and: [error isNil]
    ]

    then: aBlock [
        "Answers a Promise of what aBlock makes of my value."
        <category: 'waiting'>
        ^[aBlock cull: self value] promise
    ]

    error [
        <category: 'accessing'>
        ^error
    ]

    hasValue [
        <category: 'testing'>
        ^self isResolved
    ]

    isResolved [
        <category: 'testing'>
        ^settled isSignaled and: [error isNil]
    ]

    isRejected [
        <category: 'testing'>
        ^settled isSignaled and: [error notNil]
    ]

    value: anObject [
        <category: 'settling'>
        self resolveWith: anObject
    ]

    resolveWith: anObject [
        <category: 'settling'>
        self settle: [value := anObject]
    ]

    rejectWith: anErrorOrText [
        <category: 'settling'>
        | reason |
        reason := (anErrorOrText isKindOf: Exception)
            ifTrue: [anErrorOrText]
            ifFalse: [Error new messageText: anErrorOrText asString; yourself].
        self settle: [error := reason]
    ]

    resolveBy: aBlock [
        <category: 'settling'>
        [[self resolveWith: aBlock value] on: Error do: [:failure | self rejectWith: failure copy]]
            ifCurtailed: [self rejectWith: 'the process ended without keeping its promise']
    ]

    bePledged [
        "Notes that a process is working out my value, so that a snapshot, which ends that process, rejects me."
        <category: 'private'>
        isPledged := true
    ]

    settle: aBlock [
        <category: 'private'>
        Runtime critical: [
            isClaimed ifFalse: [
                isClaimed := true.
                aBlock value.
                settled openForEver]]
    ]
]
