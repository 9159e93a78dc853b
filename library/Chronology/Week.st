Timespan subclass: Week [
    StartDay := nil.
    <comment: 'I am seven days, from a Sunday unless my class is given another startDay.'>
    <category: 'Chronology'>

    Week class >> starting: aMoment duration: ignored [
        <category: 'instance creation'>
        ^super starting: (aMoment asDate next previous: self startDay) duration: 1 week
    ]

    Week class >> year: year week: number [
        "Answer the week of ISO 8601, which starts on a Monday."
        <category: 'instance creation'>
        ^super starting: (Year year: year) firstThursday + (number * 7 - 10) days duration: 1 week
    ]

    Week class >> startDay [
        <category: 'names'>
        ^StartDay ifNil: [#Sunday]
    ]

    Week class >> startDay: dayName [
        <category: 'names'>
        StartDay := self nameOfDay: (self indexOfDay: dayName)
    ]

    Week class >> dayNames [
        <category: 'names'>
        ^GregorianCalendar dayNames
    ]

    Week class >> nameOfDay: index [
        <category: 'names'>
        ^self dayNames at: index
    ]

    Week class >> indexOfDay: dayName [
        <category: 'names'>
        ^GregorianCalendar indexOf: dayName in: self dayNames
    ]

    asWeek [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'a Week starting: '; print: start
    ]
]
