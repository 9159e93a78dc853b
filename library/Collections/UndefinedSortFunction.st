SortFunction subclass: UndefinedSortFunction [
    | order side |
    <comment: 'I put nil first, if side is -1, or last, and leave the rest to another SortFunction.'>
    <category: 'Collections-Support'>

    collate: a with: b [
        <category: 'evaluating'>
        ^a
            ifNil: [b ifNil: [0] ifNotNil: [side]]
            ifNotNil: [b ifNil: [side negated] ifNotNil: [order collate: a with: b]]
    ]

    parts [
        <category: 'private'>
        ^{order. side}
    ]

    setOrder: aSortFunction side: anInteger [
        <category: 'private'>
        order := aSortFunction.
        side := anInteger
    ]
]
