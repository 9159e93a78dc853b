SortFunction subclass: DefaultSortFunction [
    <comment: 'I sort by threeWayCompareTo:, which is to say by < for most objects.'>
    <category: 'Collections-Support'>

    collate: a with: b [
        <category: 'evaluating'>
        ^a threeWayCompareTo: b
    ]
]
