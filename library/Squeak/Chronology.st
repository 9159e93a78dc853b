"The dates and times of Squeak and Cuis."

DateAndTime extend [
    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #DateAndTime or: [super is: aSymbol]
    ]

    yearNumber [
        <category: 'accessing'>
        ^self year
    ]

    date [
        <category: 'accessing'>
        ^self asDate
    ]

    time [
        <category: 'accessing'>
        ^self asTime
    ]

    utcMicroseconds [
        "Answer the microseconds since 1970 began in UTC."
        <category: 'accessing'>
        ^(self - DateAndTime unixEpoch) asNanoSeconds // 1000
    ]
]

Timespan extend [
    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Timespan or: [super is: aSymbol]
    ]

    yearNumber [
        <category: 'accessing'>
        ^start year
    ]
]

Time extend [
    Time class >> localMillisecondClock [
        <category: 'clock'>
        ^self localMicrosecondClock // 1000
    ]

    Time class >> localSecondClock [
        <category: 'clock'>
        ^self localMicrosecondClock // 1000000
    ]

    Time class >> localMicrosecondClock [
        "Answer the microseconds since 1901 began here."
        <category: 'clock'>
        ^self microsecondClockValue + (TimeZone systemOffset * 1000000)
    ]

    asDurationSinceMidnight [
        <category: 'converting'>
        ^self asDuration
    ]
]

Year extend [
    Year class >> yearNumber: anInteger [
        <category: 'instance creation'>
        ^self year: anInteger
    ]
]

Duration extend [
    totalMilliseconds [
        <category: 'accessing'>
        ^self asNanoSeconds / 1000000
    ]
]
