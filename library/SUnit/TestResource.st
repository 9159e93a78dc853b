TestAsserter subclass: TestResource [
    | name description |
    <comment: 'I am something costly that several tests share. My one instance is set up when a test first needs it,
        and torn down when the run ends.'>
    <category: 'SUnit-Kernel'>

    TestResource class [ | current hasFailed | ]

    TestResource class >> current [
        <category: 'accessing'>
        ^current ifNil: [self makeAvailable. current]
    ]

    TestResource class >> resources [
        "Answers the resource classes that must be set up before me."
        <category: 'accessing'>
        ^#()
    ]

    TestResource class >> isAbstract [
        <category: 'testing'>
        ^self == TestResource
    ]

    TestResource class >> isAvailable [
        <category: 'testing'>
        ^self current notNil and: [current isAvailable]
    ]

    TestResource class >> isAlreadyAvailable [
        <category: 'testing'>
        ^current notNil
    ]

    TestResource class >> availableFor: aTestAsserter [
        <category: 'running'>
        self
            assert: self isAvailable
            description: ['the resource ' , self name , ' is not available to ' , aTestAsserter printString]
    ]

    TestResource class >> makeAvailable [
        "If setUp fails, the test that asked sees why, and it is not tried again until I am reset."
        <category: 'running'>
        | candidate |
        hasFailed == true ifTrue: [^self].
        hasFailed := true.
        candidate := self new.
        self resources do: [:each | each availableFor: candidate].
        [candidate setUp] ifCurtailed: [candidate tearDown].
        current := candidate.
        hasFailed := false
    ]

    TestResource class >> reset [
        <category: 'running'>
        | old |
        old := current.
        current := hasFailed := nil.
        old ifNotNil: [old tearDown]
    ]

    TestResource class >> resetResources: resourceClasses [
        "Resets each before those that it needs."
        <category: 'running'>
        | ordered |
        ordered := OrderedCollection new.
        resourceClasses do: [:each | each addAfterItsNeedsTo: ordered].
        ordered reverseDo: [:each | each reset]
    ]

    TestResource class >> addAfterItsNeedsTo: ordered [
        <category: 'private'>
        (ordered includes: self) ifTrue: [^self].
        self resources do: [:each | each addAfterItsNeedsTo: ordered].
        ordered add: self
    ]

    name [
        <category: 'accessing'>
        ^name ifNil: [self printString]
    ]

    name: aString [
        <category: 'accessing'>
        name := aString
    ]

    description [
        <category: 'accessing'>
        ^description ifNil: ['']
    ]

    description: aString [
        <category: 'accessing'>
        description := aString
    ]

    resources [
        <category: 'accessing'>
        ^self class resources
    ]

    isAvailable [
        <category: 'testing'>
        ^true
    ]

    setUp [
        <category: 'running'>
    ]

    tearDown [
        <category: 'running'>
    ]
]
