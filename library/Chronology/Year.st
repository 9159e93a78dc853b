Timespan subclass: Year [
    <comment: 'I am one year of the Gregorian calendar.'>
    <category: 'Chronology'>

    Year class >> starting: aMoment duration: ignored [
        <category: 'instance creation'>
        | moment |
        moment := aMoment asDateAndTime.
        ^super starting: moment midnight - (moment dayOfYear - 1) days duration: moment daysInYear days
    ]

    Year class >> year: year [
        <category: 'instance creation'>
        ^self starting: (DateAndTime year: year month: 1 day: 1)
    ]

    Year class >> currentYear [
        <category: 'instance creation'>
        ^self current
    ]

    Year class >> currentYearNumber [
        <category: 'instance creation'>
        ^self current year
    ]

    Year class >> isLeapYear: year [
        <category: 'calendar'>
        ^year \\ 4 = 0 and: [year \\ 100 ~= 0 or: [year \\ 400 = 0]]
    ]

    Year class >> daysInYear: year [
        <category: 'calendar'>
        ^(self isLeapYear: year) ifTrue: [366] ifFalse: [365]
    ]

    firstThursday [
        <category: 'calendar'>
        ^start + (5 - start dayOfWeek \\ 7) days
    ]

    daysInMonth: month [
        <category: 'calendar'>
        ^Month daysInMonth: month forYear: self year
    ]

    previous [
        <category: 'arithmetic'>
        ^self - 1 day
    ]

    asYear [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'a Year ('; print: self year; nextPut: $)
    ]
]
