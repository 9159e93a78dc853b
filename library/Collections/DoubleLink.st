Object subclass: DoubleLink [
    | value previousLink nextLink |
    <comment: 'I am a node of a DoubleLinkedList.'>
    <category: 'Collections-Support'>

    DoubleLink class >> value: anObject [
        <category: 'instance creation'>
        ^self new value: anObject
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    value: anObject [
        <category: 'accessing'>
        value := anObject
    ]

    nextLink [
        <category: 'accessing'>
        ^nextLink
    ]

    nextLink: aLink [
        <category: 'accessing'>
        nextLink := aLink
    ]

    previousLink [
        <category: 'accessing'>
        ^previousLink
    ]

    previousLink: aLink [
        <category: 'accessing'>
        previousLink := aLink
    ]

    asDoubleLink [
        <category: 'converting'>
        ^self
    ]
]
