Object subclass: SortFunction [
    | collator |
    <comment: 'I serve as a sort block, and can be reversed and chained: #size descending , #yourself
        ascending. My collator answers a number that is negative, zero or positive as its first argument comes
        before, with or after its second.'>
    <category: 'Collections-Support'>

    SortFunction class >> collator: aBlock [
        <category: 'instance creation'>
        ^self new setCollator: aBlock
    ]

    SortFunction class >> default [
        <category: 'instance creation'>
        ^self collator: [:a :b | self compare: a with: b]
    ]

    SortFunction class >> compare: a with: b [
        <category: 'private'>
        ^a = b ifTrue: [0] ifFalse: [a < b ifTrue: [-1] ifFalse: [1]]
    ]

    collate: a with: b [
        <category: 'evaluating'>
        ^collator value: a value: b
    ]

    value: a value: b [
        <category: 'evaluating'>
        ^(self collate: a with: b) <= 0
    ]

    numArgs [
        <category: 'evaluating'>
        ^2
    ]

    , tieBreaker [
        <category: 'combining'>
        | next |
        next := tieBreaker asSortFunction.
        ^SortFunction collator: [:a :b | | order |
            order := self collate: a with: b.
            order = 0 ifTrue: [next collate: a with: b] ifFalse: [order]]
    ]

    reversed [
        <category: 'combining'>
        ^SortFunction collator: [:a :b | self collate: b with: a]
    ]

    undefinedFirst [
        <category: 'combining'>
        ^self placingNilAt: -1
    ]

    undefinedLast [
        <category: 'combining'>
        ^self placingNilAt: 1
    ]

    asSortFunction [
        <category: 'converting'>
        ^self
    ]

    setCollator: aBlock [
        <category: 'private'>
        collator := aBlock
    ]

    placingNilAt: side [
        <category: 'private'>
        ^SortFunction collator: [:a :b |
            a
                ifNil: [b ifNil: [0] ifNotNil: [side]]
                ifNotNil: [b ifNil: [side negated] ifNotNil: [self collate: a with: b]]]
    ]
]
