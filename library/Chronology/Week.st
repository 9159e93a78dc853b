Timespan subclass: Week [
    <comment: 'I am seven days, from a Sunday.'>
    <category: 'Chronology'>

    Week class >> starting: aMoment duration: ignored [
        <category: 'instance creation'>
        ^super starting: (aMoment asDate previous: self startDay) duration: 1 week
    ]

    Week class >> startDay [
        <category: 'names'>
        ^#Sunday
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
