TestCase subclass: ParametrizedTestCase [
    | parametersToUse |
    <comment: 'Each of my tests runs once for every case of the class''s testParameters.'>
    <category: 'SUnit-Parameters'>

    ParametrizedTestCase class >> isAbstract [
        <category: 'building suites'>
        ^self == ParametrizedTestCase
    ]

    ParametrizedTestCase class >> testParameters [
        <category: 'building suites'>
        ^ParametrizedTestMatrix new
    ]

    ParametrizedTestCase class >> buildSuiteFromMethods: selectors [
        <category: 'building suites'>
        | suite |
        suite := self suiteClass named: self name asString.
        self testParameters expandMatrix do: [:parameters |
            selectors do: [:each | suite addTest: ((self selector: each) parametersToUse: parameters)]].
        ^suite
    ]

    parametersToUse [
        <category: 'accessing'>
        ^parametersToUse ifNil: [self class testParameters expandMatrix first]
    ]

    parametersToUse: associations [
        <category: 'accessing'>
        parametersToUse := associations
    ]

    setUp [
        "An option that is a block is evaluated anew for each test."
        <category: 'running'>
        super setUp.
        self parametersToUse do: [:each |
            self
                perform: each key asMutator
                with: (each value isBlock ifTrue: [each value cull: self] ifFalse: [each value])]
    ]
]
