Object subclass: TestOutcome [
    | test status message backtrace milliseconds |
    <comment: 'I am how one run of a test ended. My status is #passed, #failed, #error, #skipped or #expectedFailure.'>
    <category: 'SUnit-Running'>

    TestOutcome class >> of: aTestCase [
        "Runs the test."
        <category: 'instance creation'>
        ^self new run: aTestCase
    ]

    TestOutcome class >> of: aTestCase whichFailsIn: aBlock [
        "Evaluates aBlock, which is work around the test. Answers nil unless something goes wrong in it."
        <category: 'instance creation'>
        | outcome |
        outcome := self new run: aTestCase by: aBlock.
        ^outcome isDefect ifTrue: [outcome] ifFalse: [nil]
    ]

    test [
        <category: 'accessing'>
        ^test
    ]

    status [
        <category: 'accessing'>
        ^status
    ]

    message [
        <category: 'accessing'>
        ^message
    ]

    milliseconds [
        <category: 'accessing'>
        ^milliseconds
    ]

    place [
        "Answers 'file:line' of the innermost method that is not the library's, or nil."
        <category: 'accessing'>
        backtrace ifNotNil: [
            backtrace framesDo: [:method :file :line |
                (file beginsWith: 'library/') ifFalse: [^file , ':' , line printString]]].
        ^nil
    ]

    isDefect [
        <category: 'testing'>
        ^status == #failed or: [status == #error]
    ]

    printDetailsOn: aStream [
        "Prints the place, the message, and the methods that the test was in."
        <category: 'printing'>
        | count |
        self place ifNotNil: [:place | aStream nextPutAll: place; nextPutAll: ': '].
        aStream nextPutAll: message; lf.
        count := 0.
        backtrace ifNil: [^self].
        backtrace programFramesDo: [:method :file :line |
            (count = 12 or: [method = 'TestCase>>performTest' or: [method endsWith: 'TestCase>>runCase']]) ifTrue: [^self].
            (self isMachinery: method in: file) ifFalse: [
                count := count + 1.
                aStream nextPutAll: '    '; nextPutAll: method; nextPutAll: ' ('; nextPutAll: file; nextPut: $:.
                aStream print: line; nextPut: $); lf]]
    ]

    run: aTestCase [
        <category: 'private'>
        | shouldPass |
        shouldPass := true.
        self run: aTestCase by: [
            | limit |
            shouldPass := aTestCase shouldPass.
            limit := TestTimeout on: aTestCase.
            limit limit: [aTestCase runCase] to: nil ifExpired: [self noteExpiryOf: limit]].
        shouldPass ifTrue: [^self].
        self isDefect ifTrue: [status := #expectedFailure].
        status == #passed ifTrue: [self note: #failed saying: 'it passed, but is an expected failure' at: nil]
    ]

    run: aTestCase by: aBlock [
        <category: 'private'>
        test := aTestCase.
        status := #passed.
        message := ''.
        milliseconds := Time millisecondsToRun: [
            aBlock on: TestFailure , TestSkipped , Error , UnhandledError do: [:exception | self noteException: exception]]
    ]

    noteException: anException [
        <category: 'private'>
        | cause |
        cause := (anException isKindOf: UnhandledError) ifTrue: [anException exception] ifFalse: [anException].
        (cause isKindOf: TestSkipped) ifTrue: [^self note: #skipped saying: cause messageText at: nil].
        (cause isKindOf: TestFailure) ifTrue: [^self note: #failed saying: cause messageText at: Backtrace current].
        self note: #error saying: ([cause description] on: Error do: [:error | cause class name]) at: Backtrace current
    ]

    noteExpiryOf: aTestTimeout [
        <category: 'private'>
        self
            note: #error
            saying: 'it took longer than its time limit of ' , test timeLimit asMilliSeconds printString , ' ms'
            at: aTestTimeout backtrace
    ]

    note: aSymbol saying: aString at: aBacktrace [
        "The first thing to go wrong is the one to report; tearDown may then fail because of it."
        <category: 'private'>
        status == #passed ifFalse: [^self].
        status := aSymbol.
        message := aString asString.
        backtrace := aBacktrace
    ]

    isMachinery: method in: file [
        <category: 'private'>
        ^(file beginsWith: 'library/SUnit/') or: [#('Object>>perform:' 'Process>>handleInterrupts') includes: method]
    ]
]
