Timespan subclass: Month [
    <comment: 'I am one month of one year.'>
    <category: 'Chronology'>

    Month class >> starting: aMoment duration: ignored [
        <category: 'instance creation'>
        | moment |
        moment := aMoment asDateAndTime.
        ^super starting: moment midnight - (moment dayOfMonth - 1) days duration: moment daysInMonth days
    ]

    Month class >> year: year month: month [
        <category: 'instance creation'>
        ^self starting: (DateAndTime year: year month: month day: 1)
    ]

    Month class >> month: month year: year [
        <category: 'instance creation'>
        ^self year: year month: month
    ]

    Month class >> month: month [
        <category: 'instance creation'>
        ^self year: DateAndTime now year month: month
    ]

    Month class >> readFrom: aStream [
        <category: 'instance creation'>
        ^(ChronologyReader on: aStream) nextMonth
    ]

    Month class >> indexOf: indexOrName [
        <category: 'calendar'>
        indexOrName isInteger ifFalse: [^self indexOfMonth: indexOrName].
        ^(indexOrName between: 1 and: 12)
            ifTrue: [indexOrName]
            ifFalse: [DateError signal: 'There is no month ', indexOrName printString]
    ]

    Month class >> indexOfMonth: monthName [
        <category: 'calendar'>
        ^GregorianCalendar indexOf: monthName in: GregorianCalendar monthNames
    ]

    Month class >> nameOfMonth: index [
        <category: 'calendar'>
        ^GregorianCalendar monthNames at: index
    ]

    Month class >> daysInMonth: indexOrName forYear: year [
        <category: 'calendar'>
        | index |
        index := self indexOf: indexOrName.
        (index = 2 and: [Year isLeapYear: year]) ifTrue: [^29].
        ^#(31 28 31 30 31 30 31 31 30 31 30 31) at: index
    ]

    index [
        <category: 'accessing'>
        ^self monthIndex
    ]

    name [
        <category: 'accessing'>
        ^self monthName
    ]

    previous [
        <category: 'arithmetic'>
        ^self - 1 day
    ]

    asMonth [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self monthName; space; print: self year
    ]
]
