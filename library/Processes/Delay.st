Object subclass: Delay [
    | milliseconds |
    <comment: 'A process that sends me wait sleeps for at least my time. Any number may do so at once.'>
    <category: 'Processes-Time'>

    Delay class >> forMilliseconds: aNumber [
        <category: 'instance creation'>
        aNumber < 0 ifTrue: [^self error: 'a delay cannot be negative'].
        ^self new setMilliseconds: aNumber
    ]

    Delay class >> forSeconds: aNumber [
        <category: 'instance creation'>
        ^self forMilliseconds: aNumber * 1000
    ]

    Delay class >> forDuration: aDuration [
        <category: 'instance creation'>
        ^self forMilliseconds: (aDuration asNanoSeconds max: 0) / 1000000
    ]

    milliseconds [
        <category: 'accessing'>
        ^milliseconds
    ]

    delayDuration [
        <category: 'accessing'>
        ^milliseconds
    ]

    asDelay [
        <category: 'converting'>
        ^self
    ]

    wait [
        <category: 'waiting'>
        Semaphore new waitMilliseconds: milliseconds
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; print: milliseconds; nextPutAll: ' msecs)'
    ]

    setMilliseconds: aNumber [
        <category: 'private'>
        milliseconds := aNumber
    ]
]
