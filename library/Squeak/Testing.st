"The assertions of Squeak and Cuis."

TestAsserter extend [
    assert: actual isCloseTo: expected [
        <category: 'comparing'>
        self assert: actual closeTo: expected
    ]

    assert: aCollection includes: anObject [
        <category: 'comparing'>
        self assertCollection: aCollection includesAll: {anObject}
    ]

    deny: aCollection includes: anObject [
        <category: 'comparing'>
        self denyCollection: aCollection includesAny: {anObject}
    ]

    assert: actual isNotCloseTo: expected [
        <category: 'comparing'>
        self deny: actual closeTo: expected
    ]

    should: aBlock raise: exceptions withMessageText: aString [
        <category: 'exceptions'>
        self should: aBlock raise: exceptions withExceptionDo: [:each | self assert: each messageText equals: aString]
    ]

    shouldFail: aBlock [
        <category: 'exceptions'>
        self should: aBlock raise: Error
    ]

    shouldntFail: aBlock [
        <category: 'exceptions'>
        self shouldnt: aBlock raise: Error
    ]

    assert: action changes: probe [
        <category: 'changes'>
        | before |
        before := probe value.
        action value.
        self deny: probe value equals: before
    ]

    assert: action changes: probe by: difference [
        <category: 'changes'>
        | before |
        before := probe value.
        action value.
        self assert: probe value equals: before + difference
    ]

    assert: action changes: probe from: before to: after [
        <category: 'changes'>
        self assert: probe value equals: before.
        action value.
        self assert: probe value equals: after
    ]

    assert: action doesNotChange: probe [
        <category: 'changes'>
        | before |
        before := probe value.
        action value.
        self assert: probe value equals: before
    ]
]
