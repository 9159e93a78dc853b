Object subclass: Boolean [
    <comment: 'I am what true and false have in common. Each of them chooses for itself among the blocks that it is
        given.'>
    <category: 'Kernel-Objects'>

    Boolean class >> new [
        <category: 'instance creation'>
        ^self error: 'the only Booleans are true and false'
    ]

    isBoolean [
        <category: 'testing'>
        ^true
    ]

    eqv: aBoolean [
        <category: 'logic'>
        ^self == aBoolean
    ]

    ==> aBlock [
        "Answers whether I imply the value of aBlock."
        <category: 'logic'>
        ^self not or: [aBlock value]
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    asInteger [
        <category: 'converting'>
        ^self asBit
    ]

    threeWayCompareTo: aBoolean [
        <category: 'comparing'>
        ^self asBit threeWayCompareTo: aBoolean asBit
    ]
]
