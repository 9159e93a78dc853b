Number extend [
    asDuration [
        <category: 'durations'>
        ^self seconds
    ]

    asSeconds [
        <category: 'durations'>
        ^self seconds
    ]

    nanoSeconds [
        <category: 'durations'>
        ^Duration nanoSeconds: self
    ]

    nanoSecond [
        <category: 'durations'>
        ^self nanoSeconds
    ]

    microSeconds [
        <category: 'durations'>
        ^Duration microSeconds: self
    ]

    microSecond [
        <category: 'durations'>
        ^self microSeconds
    ]

    milliSeconds [
        <category: 'durations'>
        ^Duration milliSeconds: self
    ]

    milliSecond [
        <category: 'durations'>
        ^self milliSeconds
    ]

    milliseconds [
        <category: 'durations'>
        ^self milliSeconds
    ]

    millisecond [
        <category: 'durations'>
        ^self milliSeconds
    ]

    seconds [
        <category: 'durations'>
        ^Duration seconds: self
    ]

    second [
        <category: 'durations'>
        ^self seconds
    ]

    minutes [
        <category: 'durations'>
        ^Duration minutes: self
    ]

    minute [
        <category: 'durations'>
        ^self minutes
    ]

    hours [
        <category: 'durations'>
        ^Duration hours: self
    ]

    hour [
        <category: 'durations'>
        ^self hours
    ]

    days [
        <category: 'durations'>
        ^Duration days: self
    ]

    day [
        <category: 'durations'>
        ^self days
    ]

    weeks [
        <category: 'durations'>
        ^Duration weeks: self
    ]

    week [
        <category: 'durations'>
        ^self weeks
    ]

    years [
        <category: 'durations'>
        ^Duration years: self
    ]

    year [
        <category: 'durations'>
        ^self years
    ]
]

Integer extend [
    asYear [
        <category: 'converting'>
        ^Year year: self
    ]
]

String extend [
    asDate [
        <category: 'converting'>
        ^Date fromString: self
    ]

    asTime [
        <category: 'converting'>
        ^Time fromString: self
    ]

    asDateAndTime [
        <category: 'converting'>
        ^DateAndTime fromString: self
    ]

    asDuration [
        <category: 'converting'>
        ^Duration fromString: self
    ]
]

BlockClosure extend [
    timeToRun [
        <category: 'timing'>
        ^Duration nanoSeconds: (Time nanosecondsToRun: self)
    ]

    durationToRun [
        <category: 'timing'>
        ^self timeToRun
    ]

    millisecondsToRun [
        <category: 'timing'>
        ^Time millisecondsToRun: self
    ]

    bench [
        <category: 'timing'>
        ^self benchFor: 5 seconds
    ]

    benchFor: aDuration [
        "Evaluate me again and again for at least aDuration."
        <category: 'timing'>
        | start count elapsed |
        start := Time monotonicNanoseconds.
        count := 0.
        [self value. count := count + 1. (elapsed := Time monotonicNanoseconds - start) < aDuration asNanoSeconds]
            whileTrue.
        ^BenchmarkResult new iterations: count elapsedTime: (Duration nanoSeconds: elapsed)
    ]

    microsecondsToRun [
        <category: 'timing'>
        ^Time microsecondsToRun: self
    ]
]
