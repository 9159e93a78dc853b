"The dates and times of Cuis."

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
