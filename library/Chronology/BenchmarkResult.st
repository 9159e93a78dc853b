Object subclass: BenchmarkResult [
    | iterations elapsedTime |
    <comment: 'I say how often a block ran in some time.'>
    <category: 'Chronology'>

    iterations: count elapsedTime: aDuration [
        <category: 'initialization'>
        iterations := count.
        elapsedTime := aDuration
    ]

    iterations [
        <category: 'accessing'>
        ^iterations
    ]

    elapsedTime [
        <category: 'accessing'>
        ^elapsedTime
    ]

    period [
        <category: 'accessing'>
        ^elapsedTime / iterations
    ]

    frequency [
        "Answer how often the block ran in a second."
        <category: 'accessing'>
        ^iterations * 1.0e9 / (elapsedTime asNanoSeconds max: 1)
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: iterations asStringWithCommas; nextPutAll: ' iterations in '.
        aStream nextPutAll: elapsedTime humanReadablePrintString; nextPutAll: '. '.
        aStream nextPutAll: (self frequency printShowingDecimalPlaces: 3); nextPutAll: ' per second'
    ]
]
