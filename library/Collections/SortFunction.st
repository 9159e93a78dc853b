Object subclass: SortFunction [
    <comment: 'I serve as a sort block, and can be reversed and chained: #size descending , #yourself ascending.
        Unlike a block, I am plain data that can be compared and serialised. A subclass defines collate:with:.'>
    <category: 'Collections-Support'>

    SortFunction class >> default [
        <category: 'instance creation'>
        ^DefaultSortFunction new
    ]

    SortFunction class >> collator: aBlock [
        <category: 'instance creation'>
        ^CollatorBlockFunction new setCollator: aBlock
    ]

    collate: a with: b [
        "Answers a number that is negative, zero or positive as a comes before, with or after b."
        <category: 'evaluating'>
        ^self subclassResponsibility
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
        ^ChainedSortFunction new setFirst: self second: tieBreaker asSortFunction
    ]

    reversed [
        <category: 'combining'>
        ^ReverseSortFunction new setOrder: self
    ]

    undefinedFirst [
        <category: 'combining'>
        ^self placingNilAt: -1
    ]

    undefinedLast [
        <category: 'combining'>
        ^self placingNilAt: 1
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [self parts = other parts]
    ]

    hash [
        <category: 'comparing'>
        ^self parts hash
    ]

    asSortFunction [
        <category: 'converting'>
        ^self
    ]

    parts [
        "Answers what sets me apart from the other instances of my class."
        <category: 'private'>
        ^#()
    ]

    placingNilAt: side [
        <category: 'private'>
        ^UndefinedSortFunction new setOrder: self side: side
    ]
]
