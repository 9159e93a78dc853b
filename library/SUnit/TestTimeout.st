Timeout subclass: TestTimeout [
    | test backtrace |
    <comment: 'I hold a test to its time limit, which it may change while it runs, and note where it was stopped.'>
    <category: 'SUnit-Private'>

    TestTimeout class >> on: aTestCase [
        <category: 'instance creation'>
        ^self new setTest: aTestCase
    ]

    backtrace [
        <category: 'accessing'>
        ^backtrace
    ]

    leaveIfExpired [
        <category: 'evaluating'>
        hasExpired ifTrue: [backtrace ifNil: [backtrace := Backtrace current]].
        super leaveIfExpired
    ]

    await: finished within: unusedDelay [
        <category: 'private'>
        | start left |
        start := Time millisecondClockValue.
        [left := start + test timeLimit asMilliSeconds - Time millisecondClockValue. left > 0]
            whileTrue: [(finished waitMilliseconds: (left min: 100)) ifTrue: [^true]].
        ^false
    ]

    setTest: aTestCase [
        "The limit is worked out here, so that an error in doing so is the test's and not the watchdog's."
        <category: 'private'>
        test := aTestCase.
        test timeLimit: test timeLimit
    ]
]
