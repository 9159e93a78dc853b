Timespan subclass: Date [
    <comment: 'I am one day of the Gregorian calendar, from a midnight at some offset from UTC.'>
    <category: 'Chronology'>

    Date class >> starting: aMoment duration: ignored [
        <category: 'instance creation'>
        ^super starting: aMoment asDateAndTime midnight duration: Duration oneDay
    ]

    Date class >> year: year month: month day: day [
        "month is an index or a name."
        <category: 'instance creation'>
        ^self starting: (DateAndTime year: year month: month day: day)
    ]

    Date class >> year: year day: dayOfYear [
        <category: 'instance creation'>
        ^self starting: (DateAndTime year: year day: dayOfYear)
    ]

    Date class >> newDay: day month: month year: year [
        <category: 'instance creation'>
        ^self year: year month: month day: day
    ]

    Date class >> newDay: day monthIndex: month year: year [
        <category: 'instance creation'>
        ^self year: year month: month day: day
    ]

    Date class >> newDay: dayOfYear year: year [
        <category: 'instance creation'>
        ^self year: year day: dayOfYear
    ]

    Date class >> julianDayNumber: dayNumber [
        <category: 'instance creation'>
        ^self starting: (DateAndTime julianDayNumber: dayNumber)
    ]

    Date class >> julianDayNumber: dayNumber offset: aDuration [
        <category: 'instance creation'>
        ^self starting: (DateAndTime julianDayNumber: dayNumber offset: aDuration)
    ]

    Date class >> fromDays: count [
        "count is from the first day of 1901."
        <category: 'instance creation'>
        ^self year: 1901 day: count + 1
    ]

    Date class >> fromSeconds: count [
        <category: 'instance creation'>
        ^self starting: (DateAndTime fromSeconds: count)
    ]

    Date class >> today [
        <category: 'instance creation'>
        ^self current
    ]

    Date class >> tomorrow [
        <category: 'instance creation'>
        ^self today next
    ]

    Date class >> yesterday [
        <category: 'instance creation'>
        ^self today previous
    ]

    Date class >> fromString: aString [
        <category: 'reading'>
        ^self readFrom: aString readStream
    ]

    Date class >> readFrom: aStream [
        <category: 'reading'>
        ^(ChronologyReader on: aStream) nextDate
    ]

    Date class >> readFrom: aStringOrStream pattern: pattern [
        <category: 'reading'>
        ^(ChronologyReader on: aStringOrStream) nextDateLike: pattern
    ]

    Date class >> fromString: aString pattern: pattern [
        <category: 'reading'>
        ^self readFrom: aString pattern: pattern
    ]

    Date class >> dateAndTimeNow [
        <category: 'calendar'>
        ^Time dateAndTimeNow
    ]

    Date class >> dayOfWeek: dayName [
        <category: 'calendar'>
        ^Week indexOfDay: dayName
    ]

    Date class >> nameOfDay: index [
        <category: 'calendar'>
        ^Week nameOfDay: index
    ]

    Date class >> indexOfMonth: monthName [
        <category: 'calendar'>
        ^Month indexOfMonth: monthName
    ]

    Date class >> nameOfMonth: index [
        <category: 'calendar'>
        ^Month nameOfMonth: index
    ]

    Date class >> daysInMonth: month forYear: year [
        <category: 'calendar'>
        ^Month daysInMonth: month forYear: year
    ]

    Date class >> daysInYear: year [
        <category: 'calendar'>
        ^Year daysInYear: year
    ]

    Date class >> firstWeekdayOfMonth: month year: year [
        <category: 'calendar'>
        ^(self year: year month: month day: 1) dayOfWeek
    ]

    Date class >> monthNames [
        <category: 'names'>
        ^GregorianCalendar monthNames
    ]

    Date class >> dayNames [
        <category: 'names'>
        ^GregorianCalendar dayNames
    ]

    month [
        <category: 'calendar'>
        ^self asMonth
    ]

    week [
        <category: 'calendar'>
        ^self asWeek
    ]

    weekday [
        <category: 'calendar'>
        ^self dayOfWeekName
    ]

    weekdayIndex [
        <category: 'calendar'>
        ^self dayOfWeek
    ]

    + operand [
        "A number counts days."
        <category: 'arithmetic'>
        ^super + (operand isNumber ifTrue: [operand days] ifFalse: [operand])
    ]

    - operand [
        <category: 'arithmetic'>
        ^super - (operand isNumber ifTrue: [operand days] ifFalse: [operand])
    ]

    offset: aDuration [
        <category: 'arithmetic'>
        ^self translateTo: aDuration
    ]

    addDays: count [
        <category: 'arithmetic'>
        ^self + count days
    ]

    subtractDays: count [
        <category: 'arithmetic'>
        ^self addDays: count negated
    ]

    subtractDate: aDate [
        "Answer how many days I come after aDate."
        <category: 'arithmetic'>
        ^self julianDayNumber - aDate asDate julianDayNumber
    ]

    addMonths: count [
        "Answer my day of another month, or its last if it is too short."
        <category: 'arithmetic'>
        ^self dayMonthYearDo: [:day :month :year |
            | first |
            first := DateAndTime
                year: month - 1 + count // 12 + year month: month - 1 + count \\ 12 + 1 day: 1 offset: self offset.
            self class starting: first + ((day min: first daysInMonth) - 1) days]
    ]

    onNextMonth [
        <category: 'arithmetic'>
        ^self addMonths: 1
    ]

    onPreviousMonth [
        <category: 'arithmetic'>
        ^self addMonths: -1
    ]

    previous: dayName [
        "Answer the latest such day before me."
        <category: 'arithmetic'>
        ^self subtractDays: start dayOfWeek - (Week indexOfDay: dayName) - 1 \\ 7 + 1
    ]

    equals: aDate [
        "Answer whether we name the same day, whatever our offsets."
        <category: 'comparing'>
        ^self julianDayNumber = aDate julianDayNumber
    ]

    isBefore: aDate [
        <category: 'comparing'>
        ^self julianDayNumber < aDate julianDayNumber
    ]

    isAfter: aDate [
        <category: 'comparing'>
        ^aDate isBefore: self
    ]

    isOnOrBefore: aDate [
        <category: 'comparing'>
        ^(self isAfter: aDate) not
    ]

    isOnOrAfter: aDate [
        <category: 'comparing'>
        ^(self isBefore: aDate) not
    ]

    asDate [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        self printOn: aStream format: #(1 2 3 $  3 1)
    ]

    yyyymmdd [
        <category: 'printing'>
        ^self printFormat: #(3 2 1 $- 1 1 2)
    ]

    mmddyyyy [
        <category: 'printing'>
        ^self printFormat: #(2 1 3 $/ 1 1)
    ]

    ddmmyyyy [
        <category: 'printing'>
        ^self printFormat: #(1 2 3 $/ 1 1)
    ]

    printFormat: format [
        <category: 'printing'>
        ^String streamContents: [:stream | self printOn: stream format: format]
    ]

    printOn: aStream format: format [
        "The elements of format are:
         1 to 3, what comes in each place: 1 the day, 2 the month, 3 the year;
         4, the separator, or 0 for none;
         5, the month as 1 its index, 2 three letters, 3 its name, 4 two digits;
         6, the year as 1 whole, 2 two digits;
         7, if present and 2, that the day and month have two digits."
        <category: 'printing'>
        | width parts |
        width := (format size > 6 and: [(format at: 7) = 2]) ifTrue: [2] ifFalse: [1].
        parts := {
            self dayOfMonth printPaddedWith: $0 to: width.
            {self monthIndex printPaddedWith: $0 to: width. self monthAbbreviation. self monthName.
                self monthIndex printPaddedWith: $0 to: 2} at: (format at: 5).
            {self year printString. self year \\ 100 printPaddedWith: $0 to: 2} at: (format at: 6)}.
        (format first: 3)
            do: [:index | aStream nextPutAll: (parts at: index)]
            separatedBy: [(format at: 4) = 0 ifFalse: [aStream nextPut: (format at: 4) asCharacter]]
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream print: self printString; nextPutAll: ' asDate'
    ]
]
