Stream subclass: NullStream [
    | position |
    <comment: 'I discard what is written to me, and only count it.'>
    <category: 'Streams'>

    initialize [
        <category: 'initialization'>
        position := 0
    ]

    position [
        <category: 'accessing'>
        ^position
    ]

    contents [
        <category: 'accessing'>
        ^String new
    ]

    atEnd [
        <category: 'reading'>
        ^false
    ]

    next [
        <category: 'reading'>
        position := position + 1.
        ^nil
    ]

    nextPut: anObject [
        <category: 'writing'>
        position := position + 1.
        ^anObject
    ]

    position: anInteger [
        <category: 'positioning'>
        position := anInteger
    ]

    skip: count [
        <category: 'positioning'>
        position := position + count
    ]

    reset [
        <category: 'positioning'>
        position := 0
    ]

    isEmpty [
        <category: 'testing'>
        ^position = 0
    ]
]
