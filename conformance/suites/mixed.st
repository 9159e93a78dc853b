"Tests that end in every way, for the tests of stc test."
TestResource subclass: Server [
    setUp [ 'server up' displayNl ]
    tearDown [ 'server down' displayNl ]
]
ClassTestCase subclass: AbstractTest [
    AbstractTest class >> isAbstract [ ^self == AbstractTest ]
    testInherited [ self assert: self subject size equals: 2 ]
]
AbstractTest subclass: GoodTest [
    | subject |
    GoodTest class >> resources [ ^{Server} ]
    setUp [ subject := OrderedCollection with: 1 with: 2 ]
    subject [ ^subject ]
    expectedFailures [ ^#(testKnown) ]
    testKnown [ self fail ]
    testChanges [ subject removeAll. self assertEmpty: subject ]
    testRaises [ self should: [1 / 0] raise: ZeroDivide. self should: [self deny: true] raise: TestFailure ]
    testSkipped [ self skip. self fail ]
    testRaisesItsLimit [ self timeLimit: 100 seconds. (Delay forMilliseconds: 600) wait ]
    marked [ <test> self assert: Server current notNil ]
]
TestCase subclass: BadTest [
    tearDown [ 'torn down' displayNl ]
    testEquals [
        self assert: '<a>' equals: 'b&c'
    ]
    testError [ #() first ]
    testLoop [ [true] whileTrue ]
    testUnexpectedPass [ <expectedFailure> ]
]
ParametrizedTestCase subclass: MatrixTest [
    | size |
    MatrixTest class >> testParameters [
        ^ParametrizedTestMatrix new forSelector: #size addOptions: #(1 2 3); yourself
    ]
    size: anInteger [ size := anInteger ]
    testSize [ self assert: (Array new: size) size equals: size ]
]
HashAndEqualsTestCase subclass: PointEqualityTest [
    setUp [ super setUp. prototypes add: 1 @ 2; add: 2 @ 1 ]
]
Object subclass: Brittle [
    Brittle class >> initialize [
        "Only for the run that filters by MatrixTest, so that all runs can share one executable."
        (Smalltalk arguments includes: 'MatrixTest') ifTrue: [self error: 'no display']
    ]
]
