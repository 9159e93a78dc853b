SortFunction subclass: CollatorBlockFunction [
    | collator |
    <comment: 'I sort by a block that answers a negative number, zero or a positive number.'>
    <category: 'Collections-Support'>

    collate: a with: b [
        <category: 'evaluating'>
        ^collator value: a value: b
    ]

    parts [
        <category: 'private'>
        ^{collator}
    ]

    setCollator: aBlock [
        <category: 'private'>
        collator := aBlock
    ]
]
