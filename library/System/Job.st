Object subclass: Job [
    | block title min max currentValue |
    <comment: 'I run a block that reports its progress. A compiled program has nowhere to show it, so I only keep it.'>
    <category: 'System'>

    initialize [
        <category: 'initialization'>
        title := ''.
        min := currentValue := 0.
        max := 100
    ]

    block: aBlock [
        <category: 'initialization'>
        block := aBlock
    ]

    run [
        <category: 'running'>
        ^block cull: self
    ]

    title [
        <category: 'progress'>
        ^title
    ]

    title: aString [
        <category: 'progress'>
        title := aString
    ]

    min: aNumber [
        <category: 'progress'>
        min := aNumber
    ]

    max: aNumber [
        <category: 'progress'>
        max := aNumber
    ]

    currentValue [
        <category: 'progress'>
        ^currentValue
    ]

    currentValue: aNumber [
        <category: 'progress'>
        currentValue := aNumber
    ]

    increment [
        <category: 'progress'>
        currentValue := currentValue + 1
    ]

    progress [
        <category: 'progress'>
        ^min >= max ifTrue: [1] ifFalse: [currentValue - min / (max - min)]
    ]

    progress: fraction [
        <category: 'progress'>
        currentValue := min interpolateTo: max at: fraction
    ]
]
