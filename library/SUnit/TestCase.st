TestAsserter subclass: TestCase [
    | testSelector timeLimit |
    <comment: 'I am one test: a method of a subclass whose name starts with "test", or which has the pragma <test>.
        Each runs in a new instance, between setUp and tearDown.'>
    <category: 'SUnit-Kernel'>
    DefaultTimeLimit := nil.

    TestCase class >> selector: aSymbol [
        <category: 'instance creation'>
        ^self new setTestSelector: aSymbol
    ]

    TestCase class >> run: aSymbol [
        <category: 'running'>
        ^(self selector: aSymbol) run
    ]

    TestCase class >> debug: aSymbol [
        <category: 'running'>
        ^(self selector: aSymbol) debug
    ]

    TestCase class >> resources [
        "Answers the TestResource classes that my tests need."
        <category: 'running'>
        ^#()
    ]

    TestCase class >> defaultTimeLimit [
        <category: 'running'>
        ^DefaultTimeLimit ifNil: [10 seconds]
    ]

    TestCase class >> defaultTimeLimit: aDuration [
        <category: 'running'>
        DefaultTimeLimit := aDuration
    ]

    TestCase class >> suite [
        <category: 'building suites'>
        ^self buildSuite
    ]

    TestCase class >> buildSuite [
        "Answers my tests, or if I am abstract those of my subclasses."
        <category: 'building suites'>
        | suite |
        self isAbstract ifFalse: [^self buildSuiteFromSelectors].
        suite := self suiteClass named: self name asString.
        self concreteSubclasses do: [:each | suite addTest: each buildSuiteFromSelectors].
        ^suite
    ]

    TestCase class >> buildSuiteFromSelectors [
        <category: 'building suites'>
        ^self buildSuiteFromMethods: self allTestSelectors
    ]

    TestCase class >> buildSuiteFromMethods: selectors [
        <category: 'building suites'>
        ^(self suiteClass named: self name asString) addTests: (selectors collect: [:each | self selector: each])
    ]

    TestCase class >> suiteClass [
        <category: 'building suites'>
        ^TestSuite
    ]

    TestCase class >> concreteSubclasses [
        <category: 'building suites'>
        ^(self allSubclasses reject: [:each | each isAbstract]) sorted: [:a :b | a name <= b name]
    ]

    TestCase class >> isAbstract [
        "A class that only holds tests for its subclasses answers true, for itself alone."
        <category: 'building suites'>
        ^self == TestCase
    ]

    TestCase class >> lookupHierarchyRoot [
        <category: 'building suites'>
        ^TestCase
    ]

    TestCase class >> shouldInheritSelectors [
        <category: 'building suites'>
        ^self ~~ self lookupHierarchyRoot and: [self superclass isAbstract or: [self testSelectors isEmpty]]
    ]

    TestCase class >> testSelectors [
        "Answers the tests that I define myself, or take from traits."
        <category: 'building suites'>
        ^self selectors select: [:each |
            each numArgs = 0 and: [(each beginsWith: 'test') or: [(self >> each) hasPragmaNamed: #test]]]
    ]

    TestCase class >> allTestSelectors [
        <category: 'building suites'>
        | selectors |
        selectors := self testSelectors asSet.
        self shouldInheritSelectors ifTrue: [
            self allSuperclassesDo: [:each |
                (each includesBehavior: self lookupHierarchyRoot) ifTrue: [selectors addAll: each testSelectors]]].
        ^selectors asArray sorted
    ]

    selector [
        <category: 'accessing'>
        ^testSelector
    ]

    setTestSelector: aSymbol [
        <category: 'accessing'>
        testSelector := aSymbol
    ]

    resources [
        <category: 'accessing'>
        ^self class resources
    ]

    expectedFailures [
        "Answers the selectors of the tests that are known to fail. The pragma <expectedFailure> says the same."
        <category: 'accessing'>
        ^#()
    ]

    isExpectedFailure [
        <category: 'accessing'>
        ^(self expectedFailures includes: testSelector) or: [(self pragmaOfTest: #expectedFailure) notNil]
    ]

    shouldPass [
        <category: 'accessing'>
        ^self isExpectedFailure not
    ]

    defaultTimeLimit [
        <category: 'accessing'>
        ^(self pragmaOfTest: #timeout:)
            ifNil: [self class defaultTimeLimit]
            ifNotNil: [:pragma | pragma arguments first seconds]
    ]

    timeLimit [
        <category: 'accessing'>
        ^timeLimit ifNil: [self defaultTimeLimit]
    ]

    timeLimit: aDuration [
        "Sets the time that I may take in all. A running test may raise it."
        <category: 'accessing'>
        timeLimit := aDuration
    ]

    timeout: count [
        <category: 'accessing'>
        self timeLimit: count seconds
    ]

    setUp [
        <category: 'running'>
    ]

    tearDown [
        <category: 'running'>
    ]

    performTest [
        <category: 'running'>
        self perform: testSelector
    ]

    runCase [
        "Runs me without catching anything."
        <category: 'running'>
        self resources do: [:each | each availableFor: self].
        [self setUp. self performTest] ensure: [self tearDown]
    ]

    run [
        <category: 'running'>
        | result |
        result := TestResult new.
        [self run: result] ensure: [TestResource resetResources: self resources].
        ^result
    ]

    run: aTestResult [
        <category: 'running'>
        aTestResult runCase: self
    ]

    debug [
        <category: 'running'>
        [self runCase] ensure: [TestResource resetResources: self resources]
    ]

    testCasesDo: aBlock [
        <category: 'running'>
        aBlock value: self
    ]

    runCaseManaged [
        <category: 'running'>
        self runCase
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPutAll: '>>'; print: testSelector
    ]

    pragmaOfTest: aSymbol [
        <category: 'private'>
        ^(self class lookupSelector: testSelector) ifNotNil: [:method |
            method pragmas detect: [:each | each selector == aSymbol] ifNone: [nil]]
    ]
]
