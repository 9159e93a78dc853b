SortFunction subclass: ReverseSortFunction [
    | order |
    <comment: 'I sort the other way round from another SortFunction.'>
    <category: 'Collections-Support'>

    collate: a with: b [
        <category: 'evaluating'>
        ^order collate: b with: a
    ]

    parts [
        <category: 'private'>
        ^{order}
    ]

    setOrder: aSortFunction [
        <category: 'private'>
        order := aSortFunction
    ]
]
