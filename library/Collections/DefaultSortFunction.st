SortFunction subclass: DefaultSortFunction [
    <comment: 'I sort by <.'>
    <category: 'Collections-Support'>

    collate: a with: b [
        <category: 'evaluating'>
        ^a = b ifTrue: [0] ifFalse: [a < b ifTrue: [-1] ifFalse: [1]]
    ]
]
