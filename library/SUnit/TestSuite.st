Object subclass: TestSuite [
    | name tests addedResources |
    <comment: 'I am a list of tests and other suites, which are run in order.'>
    <category: 'SUnit-Kernel'>

    TestSuite class >> named: aString [
        <category: 'instance creation'>
        ^self new name: aString
    ]

    initialize [
        <category: 'initialization'>
        tests := OrderedCollection new.
        addedResources := #()
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    name: aString [
        <category: 'accessing'>
        name := aString
    ]

    tests [
        <category: 'accessing'>
        ^tests
    ]

    addTest: aTest [
        <category: 'accessing'>
        tests add: aTest
    ]

    addTests: aCollection [
        <category: 'accessing'>
        tests addAll: aCollection
    ]

    resources [
        <category: 'accessing'>
        ^(addedResources asOrderedCollection , (tests flatCollect: [:each | each resources])) removeDuplicates
    ]

    resources: resourceClasses [
        <category: 'accessing'>
        addedResources := resourceClasses asArray
    ]

    testCasesDo: aBlock [
        <category: 'enumerating'>
        tests do: [:each | each testCasesDo: aBlock]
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
        tests do: [:each | each run: aTestResult]
    ]
]
