Object subclass: ParametrizedTestMatrix [
    | cases combinations |
    <comment: 'I list the cases of a ParametrizedTestCase: those that are given one by one, and every combination of
        the options. A case is a collection of associations from an accessor''s name to its value.'>
    <category: 'SUnit-Parameters'>

    initialize [
        <category: 'initialization'>
        cases := OrderedCollection new.
        combinations := #(())
    ]

    addCase: associations [
        <category: 'building'>
        cases add: associations
    ]

    forSelector: aSymbol addOptions: values [
        <category: 'building'>
        combinations := combinations flatCollect: [:combination |
            values collect: [:each | combination copyWith: aSymbol -> each] as: Array]
    ]

    expandMatrix [
        "Answers all the cases; if there are no parameters, one that sets nothing."
        <category: 'accessing'>
        ^cases isEmpty ifTrue: [combinations] ifFalse: [cases , (combinations reject: [:each | each isEmpty])]
    ]

    asTestMatrix [
        <category: 'combining'>
        ^self
    ]

    * other [
        "Answers a matrix with each of my cases joined to each of the other's."
        <category: 'combining'>
        | product |
        product := self class new.
        self expandMatrix do: [:mine | other asTestMatrix expandMatrix do: [:its | product addCase: mine , its]].
        ^product
    ]
]
