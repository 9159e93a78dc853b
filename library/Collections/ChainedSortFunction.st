SortFunction subclass: ChainedSortFunction [
    | first second |
    <comment: 'I sort by one SortFunction, and break its ties with another.'>
    <category: 'Collections-Support'>

    collate: a with: b [
        <category: 'evaluating'>
        | order |
        order := first collate: a with: b.
        ^order = 0 ifTrue: [second collate: a with: b] ifFalse: [order]
    ]

    parts [
        <category: 'private'>
        ^{first. second}
    ]

    setFirst: aSortFunction second: tieBreaker [
        <category: 'private'>
        first := aSortFunction.
        second := tieBreaker
    ]
]
