TestCase subclass: HashAndEqualsTestCase [
    | prototypes |
    <comment: 'A subclass adds unequal objects to prototypes in setUp. I check that each equals just its own copy, and has
        its hash.'>
    <category: 'SUnit-Kernel'>

    HashAndEqualsTestCase class >> isAbstract [
        <category: 'testing'>
        ^self == HashAndEqualsTestCase
    ]

    setUp [
        <category: 'running'>
        super setUp.
        prototypes := OrderedCollection new
    ]

    testEquality [
        <category: 'tests'>
        prototypes do: [:each |
            self assert: each copy equals: each.
            prototypes do: [:other | other == each ifFalse: [self deny: each equals: other]]]
    ]

    testHash [
        <category: 'tests'>
        prototypes do: [:each | self assert: each copy hash equals: each hash]
    ]
]
