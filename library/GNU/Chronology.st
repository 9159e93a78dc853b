"GNU Smalltalk's clocks and calendar. The week of a Date starts on Monday, but that of a DateTime on Sunday."

Time extend [
    Time class >> millisecondClock [
        <category: 'clocks'>
        ^self millisecondClockValue
    ]

    Time class >> secondClock [
        <category: 'clocks'>
        ^self totalSeconds
    ]

    Time class >> nanosecondClock [
        <category: 'clocks'>
        ^self monotonicNanoseconds
    ]

    Time class >> nanosecondClockValue [
        <category: 'clocks'>
        ^self monotonicNanoseconds
    ]

    Time class >> hours: hours minutes: minutes seconds: seconds [
        <category: 'instance creation'>
        ^self hour: hours minute: minutes second: seconds
    ]

    asMilliseconds [
        <category: 'converting'>
        ^self asNanoSeconds // 1000000
    ]

    asNanoseconds [
        <category: 'converting'>
        ^self asNanoSeconds
    ]
]

Date extend [
    Date class >> shortNameOfMonth: index [
        <category: 'accessing'>
        ^((self nameOfMonth: index) first: 3) asSymbol
    ]

    Date class >> dayOfWeek: dayName [
        <category: 'accessing'>
        ^(Week indexOfDay: dayName) - 2 \\ 7 + 1
    ]

    Date class >> nameOfDay: index [
        <category: 'accessing'>
        ^#(#Monday #Tuesday #Wednesday #Thursday #Friday #Saturday #Sunday) at: index
    ]

    Date class >> abbreviationOfDay: index [
        <category: 'accessing'>
        ^((self nameOfDay: index) first: 3) asSymbol
    ]

    day [
        <category: 'accessing'>
        ^self dayOfMonth
    ]

    month [
        <category: 'accessing'>
        ^self monthIndex
    ]

    dayName [
        <category: 'accessing'>
        ^self weekday
    ]

    shortMonthName [
        <category: 'accessing'>
        ^self class shortNameOfMonth: self monthIndex
    ]

    daysLeftInMonth [
        <category: 'accessing'>
        ^self daysInMonth - self dayOfMonth
    ]

    daysFromBaseDay [
        <category: 'accessing'>
        ^self subtractDate: (Date year: 1901 month: 1 day: 1)
    ]

    dayOfWeekAbbreviation [
        <category: 'accessing'>
        ^self class abbreviationOfDay: self dayOfWeek
    ]

    dayOfWeek [
        <category: 'accessing'>
        ^self julianDayNumber \\ 7 + 1
    ]

    lastDayOfMonth [
        <category: 'accessing'>
        ^self addDays: self daysLeftInMonth
    ]
]

DateAndTime extend [ <alias: #DateTime> ]

Duration extend [
    Duration class >> milliseconds: count [
        <category: 'instance creation'>
        ^self milliSeconds: count
    ]
]

Delay extend [
    Delay class >> forNanoseconds: count [
        <category: 'instance creation'>
        ^self forMilliseconds: count / 1000000
    ]

    value: aBlock onTimeoutDo: timeoutBlock [
        <category: 'waiting'>
        ^aBlock valueWithin: self delayDuration onTimeout: timeoutBlock
    ]
]
