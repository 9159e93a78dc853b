Object subclass: TestResult [
    | outcomes |
    <comment: 'I run tests, and keep their outcomes. An expected failure counts as passed, and its passing as failed.'>
    <category: 'SUnit-Kernel'>

    TestResult class >> failure [
        <category: 'exceptions'>
        ^TestFailure
    ]

    TestResult class >> error [
        <category: 'exceptions'>
        ^Error
    ]

    TestResult class >> exError [
        <category: 'exceptions'>
        ^Error
    ]

    TestResult class >> skip [
        <category: 'exceptions'>
        ^TestSkipped
    ]

    TestResult class >> signalFailureWith: aString [
        <category: 'exceptions'>
        ^TestFailure signal: aString
    ]

    TestResult class >> signalErrorWith: aString [
        <category: 'exceptions'>
        ^Error signal: aString
    ]

    initialize [
        <category: 'initialization'>
        outcomes := OrderedCollection new
    ]

    runCase: aTestCase [
        <category: 'running'>
        ^self addOutcome: (TestOutcome of: aTestCase)
    ]

    addOutcome: aTestOutcome [
        <category: 'running'>
        ^outcomes add: aTestOutcome
    ]

    outcomes [
        <category: 'accessing'>
        ^outcomes
    ]

    tests [
        <category: 'accessing'>
        ^outcomes collect: [:each | each test]
    ]

    passed [
        <category: 'accessing'>
        ^self testsThat: #(passed expectedFailure)
    ]

    failures [
        <category: 'accessing'>
        ^self testsThat: #(failed)
    ]

    errors [
        <category: 'accessing'>
        ^self testsThat: #(error)
    ]

    skipped [
        <category: 'accessing'>
        ^self testsThat: #(skipped)
    ]

    defects [
        <category: 'accessing'>
        ^self testsThat: #(failed error)
    ]

    expectedDefects [
        <category: 'accessing'>
        ^self testsThat: #(expectedFailure)
    ]

    runCount [
        <category: 'counting'>
        ^outcomes size
    ]

    passedCount [
        <category: 'counting'>
        ^self passed size
    ]

    failureCount [
        <category: 'counting'>
        ^self failures size
    ]

    errorCount [
        <category: 'counting'>
        ^self errors size
    ]

    skippedCount [
        <category: 'counting'>
        ^self skipped size
    ]

    expectedDefectCount [
        <category: 'counting'>
        ^self expectedDefects size
    ]

    hasPassed [
        <category: 'testing'>
        ^self defects isEmpty
    ]

    hasFailures [
        <category: 'testing'>
        ^self failures notEmpty
    ]

    hasErrors [
        <category: 'testing'>
        ^self errors notEmpty
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream
            print: self runCount; nextPutAll: ' run, ';
            print: self passedCount; nextPutAll: ' passed, ';
            print: self failureCount; nextPutAll: ' failed, ';
            print: self errorCount; nextPutAll: ' errors, ';
            print: self skippedCount; nextPutAll: ' skipped'
    ]

    testsThat: statuses [
        <category: 'private'>
        ^outcomes select: [:each | statuses includes: each status] thenCollect: [:each | each test]
    ]
]
