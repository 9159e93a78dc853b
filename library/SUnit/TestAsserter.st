Object subclass: TestAsserter [
    <comment: 'I hold the assertions that tests and their resources share. A condition may be a Boolean or a block,
        and a description a String or a block.'>
    <category: 'SUnit-Kernel'>

    TestAsserter class >> assert: condition description: description [
        <category: 'asserting'>
        condition value ifFalse: [TestFailure signal: description value]
    ]

    assert: condition [
        <category: 'asserting'>
        self assert: condition description: 'the assertion is false'
    ]

    assert: condition description: description [
        <category: 'asserting'>
        condition value ifFalse: [self signalFailure: description value]
    ]

    assert: condition description: description resumable: isResumable [
        <category: 'asserting'>
        self assert: condition description: description
    ]

    deny: condition [
        <category: 'asserting'>
        self deny: condition description: 'the denial is true'
    ]

    deny: condition description: description [
        <category: 'asserting'>
        self assert: condition value not description: description
    ]

    deny: condition description: description resumable: isResumable [
        <category: 'asserting'>
        self deny: condition description: description
    ]

    should: aBlock [
        <category: 'asserting'>
        self assert: aBlock value
    ]

    should: aBlock description: description [
        <category: 'asserting'>
        self assert: aBlock value description: description
    ]

    shouldnt: aBlock [
        <category: 'asserting'>
        self deny: aBlock value
    ]

    shouldnt: aBlock description: description [
        <category: 'asserting'>
        self deny: aBlock value description: description
    ]

    should: aBlock notTakeMoreThan: aDuration [
        "The time-out stops a block that would go on and on, but may come too late for one that ends soon after it."
        <category: 'asserting'>
        | complaint result taken |
        complaint := ['it took more than ' , aDuration printString].
        taken := [result := aBlock valueWithin: aDuration onTimeout: [self fail: complaint]] timeToRun.
        self assert: taken <= aDuration description: complaint.
        ^result
    ]

    should: aBlock notTakeMoreThanMilliseconds: anInteger [
        <category: 'asserting'>
        ^self should: aBlock notTakeMoreThan: (Duration milliSeconds: anInteger)
    ]

    assert: actual equals: expected [
        <category: 'comparing'>
        self assert: actual = expected description: [self comparingStringBetween: actual and: expected]
    ]

    assert: actual equals: expected description: description [
        <category: 'comparing'>
        self
            assert: actual = expected
            description: [description value asString , ': ' , (self comparingStringBetween: actual and: expected)]
    ]

    deny: actual equals: unwanted [
        <category: 'comparing'>
        self deny: actual = unwanted description: ['expected anything but ' , unwanted printString]
    ]

    assert: actual identicalTo: expected [
        <category: 'comparing'>
        self
            assert: actual == expected
            description: ['expected the very object ' , expected printString , ' but got ' , actual printString]
    ]

    assert: actual identical: expected [
        <category: 'comparing'>
        self assert: actual identicalTo: expected
    ]

    deny: actual identicalTo: unwanted [
        <category: 'comparing'>
        self deny: actual == unwanted description: ['expected another object than ' , unwanted printString]
    ]

    assert: actual closeTo: expected [
        <category: 'comparing'>
        self
            assert: (actual closeTo: expected)
            description: ['expected about ' , expected printString , ' but got ' , actual printString]
    ]

    assert: actual closeTo: expected precision: precision [
        <category: 'comparing'>
        self assert: (actual closeTo: expected precision: precision) description: [
            'expected ' , expected printString , ' within ' , precision printString , ' but got ' , actual printString]
    ]

    deny: actual closeTo: unwanted [
        <category: 'comparing'>
        self
            deny: (actual closeTo: unwanted)
            description: ['expected nothing near ' , unwanted printString , ' but got ' , actual printString]
    ]

    deny: actual closeTo: unwanted precision: precision [
        <category: 'comparing'>
        self
            deny: (actual closeTo: unwanted precision: precision)
            description: ['expected nothing near ' , unwanted printString , ' but got ' , actual printString]
    ]

    comparingStringBetween: actual and: expected [
        <category: 'comparing'>
        | actualText expectedText |
        actualText := actual printString.
        expectedText := expected printString.
        (actualText = expectedText and: [actual class ~~ expected class]) ifTrue: [
            actualText := actualText , ' (' , actual class name , ')'.
            expectedText := expectedText , ' (' , expected class name , ')'].
        ^'expected ' , expectedText , ' but got ' , actualText
    ]

    assertEmpty: aCollection [
        <category: 'collections'>
        self assert: aCollection isEmpty description: ['expected no elements but got ' , aCollection printString]
    ]

    denyEmpty: aCollection [
        <category: 'collections'>
        self deny: aCollection isEmpty description: ['expected elements but got ' , aCollection printString]
    ]

    assertCollection: actual equals: expected [
        <category: 'collections'>
        self assert: expected = actual description: [self comparingStringBetween: actual and: expected]
    ]

    denyCollection: actual equals: unwanted [
        <category: 'collections'>
        self deny: actual equals: unwanted
    ]

    assertCollection: actual hasSameElements: expected [
        "Neither the order of the elements matters, nor how often each occurs."
        <category: 'collections'>
        self
            assert: ((actual includesAll: expected) and: [expected includesAll: actual])
            description: ['expected the elements of ' , expected printString , ' but got ' , actual printString]
    ]

    denyCollection: actual hasSameElements: unwanted [
        <category: 'collections'>
        self
            deny: ((actual includesAll: unwanted) and: [unwanted includesAll: actual])
            description: ['expected other elements than those of ' , unwanted printString]
    ]

    assertCollection: actual includesAll: expected [
        <category: 'collections'>
        self
            assert: (actual includesAll: expected)
            description: ['expected all of ' , expected printString , ' in ' , actual printString]
    ]

    denyCollection: actual includesAll: unwanted [
        <category: 'collections'>
        self
            deny: (actual includesAll: unwanted)
            description: ['expected not all of ' , unwanted printString , ' in ' , actual printString]
    ]

    assertCollection: actual includesAny: expected [
        <category: 'collections'>
        self
            assert: (actual includesAny: expected)
            description: ['expected some of ' , expected printString , ' in ' , actual printString]
    ]

    denyCollection: actual includesAny: unwanted [
        <category: 'collections'>
        self
            deny: (actual includesAny: unwanted)
            description: ['expected none of ' , unwanted printString , ' in ' , actual printString]
    ]

    should: aBlock raise: exceptions [
        <category: 'exceptions'>
        self should: aBlock raise: exceptions withExceptionDo: [:exception | ]
    ]

    should: aBlock raise: exceptions description: description [
        <category: 'exceptions'>
        self assert: (self executeShould: aBlock inScopeOf: exceptions) description: description
    ]

    should: aBlock raise: exceptions withExceptionDo: exceptionBlock [
        <category: 'exceptions'>
        self
            assert: (self executeShould: aBlock inScopeOf: exceptions withExceptionDo: exceptionBlock)
            description: ['expected ' , exceptions printString , ' but nothing was raised']
    ]

    should: aBlock raise: exceptions whoseDescriptionIncludes: aString description: description [
        <category: 'exceptions'>
        self should: aBlock raise: exceptions withExceptionDo: [:exception |
            self assert: (exception description includesSubstring: aString) description: description]
    ]

    should: aBlock raise: exceptions whoseDescriptionDoesNotInclude: aString description: description [
        <category: 'exceptions'>
        self should: aBlock raise: exceptions withExceptionDo: [:exception |
            self deny: (exception description includesSubstring: aString) description: description]
    ]

    shouldnt: aBlock raise: exceptions [
        <category: 'exceptions'>
        aBlock on: exceptions do: [:exception | self signalFailure: 'did not expect ' , exception description]
    ]

    shouldnt: aBlock raise: exceptions description: description [
        <category: 'exceptions'>
        self deny: (self executeShould: aBlock inScopeOf: exceptions) description: description
    ]

    shouldFix: aBlock [
        <category: 'exceptions'>
        self should: aBlock raise: Exception
    ]

    executeShould: aBlock inScopeOf: exceptions [
        "Answers whether aBlock raises one of the exceptions."
        <category: 'exceptions'>
        ^self executeShould: aBlock inScopeOf: exceptions withExceptionDo: [:exception | ]
    ]

    classForTestResult [
        <category: 'exceptions'>
        ^TestResult
    ]

    defaultTestError [
        <category: 'exceptions'>
        ^TestResult error
    ]

    defaultTestFailure [
        <category: 'exceptions'>
        ^TestResult failure
    ]

    shouldnt: aBlock raise: exceptions whoseDescriptionDoesNotInclude: aString description: description [
        <category: 'exceptions'>
        aBlock on: exceptions do: [:exception |
            self assert: (exception description includesSubstring: aString) description: description]
    ]

    executeShould: aBlock inScopeOf: exceptions withExceptionDo: exceptionBlock [
        <category: 'exceptions'>
        ^[aBlock value. false] on: exceptions do: [:exception |
            exceptionBlock value: exception.
            exception return: true]
    ]

    fail [
        <category: 'ending'>
        self signalFailure: 'the test reached fail'
    ]

    fail: description [
        <category: 'ending'>
        self signalFailure: description value
    ]

    failWith: description [
        <category: 'ending'>
        self signalFailure: description value
    ]

    signalFailure: aString [
        <category: 'ending'>
        TestFailure signal: aString
    ]

    skip [
        <category: 'ending'>
        TestSkipped signal
    ]

    skip: reason [
        <category: 'ending'>
        TestSkipped signal: reason
    ]

    skipUnless: condition [
        <category: 'ending'>
        condition value ifFalse: [self skip]
    ]

    skipOnPharoCITestingEnvironment [
        "This is never that environment."
        <category: 'ending'>
    ]

    shouldnt: aBlock raise: exceptions whoseDescriptionIncludes: aString description: description [
        <category: 'asserting - exceptions'>
        aBlock on: exceptions do: [:exception |
            self deny: (exception description includesSubstring: aString) description: description]
    ]
]
