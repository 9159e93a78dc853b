Object subclass: SUnitCommand [
    | filters reportPath isVerbose result |
    <comment: 'I am the program that "stc test" runs. I run every test that matches a filter, print those that go
        wrong and then the totals, and exit with 0 only if there were tests and all went well.'>
    <category: 'SUnit-Private'>

    SUnitCommand class >> main [
        "The program's arguments are pairs of an option and its value."
        <category: 'running'>
        | command |
        command := self new.
        Smalltalk arguments pairsDo: [:option :value | command option: option value: value].
        Smalltalk exit: (command run ifTrue: [0] ifFalse: [1])
    ]

    initialize [
        <category: 'initialization'>
        filters := OrderedCollection new.
        isVerbose := false.
        result := TestResult new
    ]

    option: name value: aString [
        <category: 'initialization'>
        name = 'filter' ifTrue: [filters add: '*' , (aString copyWithout: $#) , '*'].
        name = 'junit-xml' ifTrue: [reportPath := aString].
        name = 'milliseconds' ifTrue: [TestCase defaultTimeLimit: (Duration milliSeconds: aString asInteger)].
        name = 'verbose' ifTrue: [isVerbose := aString = 'true']
    ]

    run [
        "Answers whether all went well."
        <category: 'running'>
        | suite |
        suite := self selectedTests.
        suite tests do: [:each |
            isVerbose ifTrue: [Stdio stdout showCr: (self nameOf: each); flush].
            self show: (result runCase: each)].
        suite tests ifNotEmpty: [:tests |
            self around: tests last do: [TestResource resetResources: suite resources , TestResource allSubclasses]].
        reportPath ifNotNil: [self writeReport].
        result runCount = 0 ifTrue: [Stdio stderr showCr: 'stc: error: found no tests to run'].
        Stdio stdout lf; print: result; lf.
        ^result hasPassed and: [result runCount > 0]
    ]

    selectedTests [
        <category: 'private'>
        | suite |
        suite := TestSuite new.
        TestCase concreteSubclasses do: [:class |
            self around: (class basicNew setTestSelector: #suite) do: [
                class suite testCasesDo: [:each | (self isSelected: each) ifTrue: [suite addTest: each]]]].
        ^suite
    ]

    isSelected: aTestCase [
        <category: 'private'>
        ^filters isEmpty or: [filters anySatisfy: [:each | each match: (self nameOf: aTestCase)]]
    ]

    nameOf: aTestCase [
        <category: 'private'>
        ^aTestCase class name , '>>' , aTestCase selector
    ]

    around: aTestCase do: aBlock [
        "A fault in building a suite or tearing down a resource is counted against aTestCase, and the run goes on."
        <category: 'private'>
        (TestOutcome of: aTestCase whichFailsIn: aBlock) ifNotNil: [:outcome |
            (self isSelected: aTestCase) ifTrue: [self show: (result addOutcome: outcome)]]
    ]

    show: outcome [
        <category: 'private'>
        outcome isDefect ifFalse: [^self].
        Stdio stdout
            show: (String streamContents: [:stream |
                stream lf; nextPutAll: (outcome status == #failed ifTrue: ['FAIL '] ifFalse: ['ERROR ']).
                stream nextPutAll: (self nameOf: outcome test); lf.
                outcome printDetailsOn: stream]);
            flush
    ]

    writeReport [
        <category: 'private'>
        reportPath asFileReference writeStreamDo: [:stream |
            stream truncate.
            JUnitReport write: result on: stream]
    ]
]
