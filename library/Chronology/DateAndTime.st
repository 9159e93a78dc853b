Magnitude subclass: DateAndTime [
    | julianDayNumber seconds nanos offset |
    LocalTimeZone := nil.
    <comment: 'I am a moment, to the nanosecond, as seen at some offset from UTC. The offset decides my date and time of
        day, but not what I am equal to. I print in ISO 8601. My day and seconds are those of UTC.'>
    <category: 'Chronology'>

    DateAndTime class >> unixNanoseconds: count offset: aDuration [
        <category: 'instance creation'>
        ^self basicNew setUnixSeconds: count // 1000000000 nanoSeconds: count \\ 1000000000 offset: aDuration
    ]

    DateAndTime class >> now [
        <category: 'instance creation'>
        ^self unixNanoseconds: Time unixNanoseconds // 1000 * 1000 offset: self localOffset
    ]

    DateAndTime class >> current [
        <category: 'instance creation'>
        ^self now
    ]

    DateAndTime class >> today [
        <category: 'instance creation'>
        ^self now midnight
    ]

    DateAndTime class >> midnight [
        <category: 'instance creation'>
        ^self today
    ]

    DateAndTime class >> noon [
        <category: 'instance creation'>
        ^self now noon
    ]

    DateAndTime class >> tomorrow [
        <category: 'instance creation'>
        ^self today + 1 day
    ]

    DateAndTime class >> yesterday [
        <category: 'instance creation'>
        ^self today - 1 day
    ]

    DateAndTime class >> new [
        <category: 'instance creation'>
        ^self epoch
    ]

    DateAndTime class >> epoch [
        <category: 'instance creation'>
        ^self year: 1901 month: 1 day: 1 offset: Duration zero
    ]

    DateAndTime class >> unixEpoch [
        <category: 'instance creation'>
        ^self unixNanoseconds: 0 offset: Duration zero
    ]

    DateAndTime class >> dosEpoch [
        <category: 'instance creation'>
        ^self year: 1980 month: 1 day: 1 offset: Duration zero
    ]

    DateAndTime class >> fromUnixTime: count [
        <category: 'instance creation'>
        ^(self unixEpoch + count seconds) asLocal
    ]

    DateAndTime class >> fromSeconds: count [
        <category: 'instance creation'>
        ^self fromSeconds: count offset: self localOffset
    ]

    DateAndTime class >> fromSeconds: count offset: aDuration [
        "count is from the start of 1901 in UTC."
        <category: 'instance creation'>
        ^self epoch + count seconds offset: aDuration
    ]

    DateAndTime class >> julianDayNumber: dayNumber [
        <category: 'instance creation'>
        ^self julianDayNumber: dayNumber offset: self localOffset
    ]

    DateAndTime class >> julianDayNumber: dayNumber offset: aDuration [
        "Answer the midnight that starts that day."
        <category: 'instance creation'>
        ^self basicNew
            setUnixSeconds: dayNumber - 2440588 * 86400 - aDuration asSeconds nanoSeconds: 0 offset: aDuration
    ]

    DateAndTime class >> date: aDate time: aTime [
        <category: 'instance creation'>
        ^aDate asDateAndTime midnight + aTime
    ]

    DateAndTime class >> year: year month: month [
        <category: 'instance creation'>
        ^self year: year month: month day: 1
    ]

    DateAndTime class >> year: year [
        <category: 'instance creation'>
        ^self year: year month: 1
    ]

    DateAndTime class >> year: year day: dayOfYear [
        <category: 'instance creation'>
        ^self year: year day: dayOfYear hour: 0 minute: 0 second: 0
    ]

    DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second [
        <category: 'instance creation'>
        ^self year: year day: dayOfYear hour: hour minute: minute second: second offset: self localOffset
    ]

    DateAndTime class >> year: year day: dayOfYear hour: hour minute: minute second: second offset: aDuration [
        <category: 'instance creation'>
        ^(self year: year month: 1 day: 1 hour: hour minute: minute second: second offset: aDuration)
            + (dayOfYear - 1) days
    ]

    DateAndTime class >> year: year month: month day: day [
        <category: 'instance creation'>
        ^self year: year month: month day: day offset: self localOffset
    ]

    DateAndTime class >> year: year month: month day: day offset: aDuration [
        "month is an index or a name."
        <category: 'instance creation'>
        | index |
        index := Month indexOf: month.
        (day between: 1 and: (Month daysInMonth: index forYear: year)) ifFalse: [
            ^DateError signal: 'There is no day ', day printString, ' in ', (Month year: year month: index) printString].
        ^self julianDayNumber: (GregorianCalendar dayNumberOfYear: year month: index day: day) offset: aDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute [
        <category: 'instance creation'>
        ^self year: year month: month day: day hour: hour minute: minute second: 0
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute offset: aDuration [
        <category: 'instance creation'>
        ^self year: year month: month day: day hour: hour minute: minute second: 0 offset: aDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second [
        <category: 'instance creation'>
        ^self year: year month: month day: day hour: hour minute: minute second: second offset: self localOffset
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second offset: aDuration [
        <category: 'instance creation'>
        ^self year: year month: month day: day hour: hour minute: minute second: second nanoSecond: 0 offset: aDuration
    ]

    DateAndTime class >> year: year month: month day: day hour: hour minute: minute second: second
            nanoSecond: nano offset: aDuration [
        <category: 'instance creation'>
        ^(self year: year month: month day: day offset: aDuration)
            + (Duration days: 0 hours: hour minutes: minute seconds: second nanoSeconds: nano)
    ]

    DateAndTime class >> fromString: aString [
        <category: 'reading'>
        ^self readFrom: aString readStream
    ]

    DateAndTime class >> readFrom: aStream [
        <category: 'reading'>
        ^self readFrom: aStream defaultOffset: self localOffset
    ]

    DateAndTime class >> readFrom: aStream defaultOffset: aDuration [
        <category: 'reading'>
        ^(ChronologyReader on: aStream) nextDateAndTimeDefaultOffset: aDuration
    ]

    DateAndTime class >> readTimezoneOffsetFrom: aStream [
        <category: 'reading'>
        ^(ChronologyReader on: aStream) nextOffsetIfAbsent: [self localOffset]
    ]

    DateAndTime class >> localTimeZone [
        <category: 'time zones'>
        ^LocalTimeZone ifNil: [TimeZone local]
    ]

    DateAndTime class >> localTimeZone: aTimeZone [
        <category: 'time zones'>
        LocalTimeZone := aTimeZone
    ]

    DateAndTime class >> localOffset [
        <category: 'time zones'>
        ^self localTimeZone offset
    ]

    DateAndTime class >> clockPrecision [
        <category: 'clocks'>
        ^1 microSecond
    ]

    DateAndTime class >> millisecondClockValue [
        <category: 'clocks'>
        ^Time millisecondClockValue
    ]

    julianDayNumber [
        <category: 'date'>
        ^self localSeconds // 86400 + 2440588
    ]

    dayMonthYearDo: aBlock [
        <category: 'date'>
        ^GregorianCalendar dayMonthYearOf: self julianDayNumber do: aBlock
    ]

    year [
        <category: 'date'>
        ^self dayMonthYearDo: [:day :month :year | year]
    ]

    month [
        <category: 'date'>
        ^self dayMonthYearDo: [:day :month :year | month]
    ]

    monthIndex [
        <category: 'date'>
        ^self month
    ]

    monthName [
        <category: 'date'>
        ^Month nameOfMonth: self month
    ]

    monthAbbreviation [
        <category: 'date'>
        ^self monthName asString first: 3
    ]

    dayOfMonth [
        <category: 'date'>
        ^self dayMonthYearDo: [:day :month :year | day]
    ]

    day [
        <category: 'date'>
        ^self dayOfYear
    ]

    dayOfYear [
        <category: 'date'>
        ^self julianDayNumber - (GregorianCalendar dayNumberOfYear: self year month: 1 day: 0)
    ]

    dayOfWeek [
        "Sunday is 1."
        <category: 'date'>
        ^self julianDayNumber + 1 \\ 7 + 1
    ]

    dayOfWeekName [
        <category: 'date'>
        ^Week nameOfDay: self dayOfWeek
    ]

    dayOfWeekAbbreviation [
        <category: 'date'>
        ^self dayOfWeekName asString first: 3
    ]

    daysInMonth [
        <category: 'date'>
        ^Month daysInMonth: self month forYear: self year
    ]

    daysInYear [
        <category: 'date'>
        ^Year daysInYear: self year
    ]

    daysLeftInYear [
        <category: 'date'>
        ^self daysInYear - self dayOfYear
    ]

    firstDayOfMonth [
        "Answer the day of the year on which my month starts."
        <category: 'date'>
        ^self dayOfYear - self dayOfMonth + 1
    ]

    isLeapYear [
        <category: 'date'>
        ^Year isLeapYear: self year
    ]

    hour [
        <category: 'time of day'>
        ^self localSeconds // 3600 \\ 24
    ]

    hour24 [
        <category: 'time of day'>
        ^self hour
    ]

    hour12 [
        <category: 'time of day'>
        ^self asTime hour12
    ]

    hours [
        <category: 'time of day'>
        ^self hour
    ]

    minute [
        <category: 'time of day'>
        ^self localSeconds // 60 \\ 60
    ]

    minutes [
        <category: 'time of day'>
        ^self minute
    ]

    second [
        <category: 'time of day'>
        ^self localSeconds \\ 60
    ]

    seconds [
        <category: 'time of day'>
        ^self second
    ]

    nanoSecond [
        <category: 'time of day'>
        ^nanos
    ]

    secondsSinceMidnightLocalTime [
        <category: 'time of day'>
        ^self localSeconds \\ 86400
    ]

    meridianAbbreviation [
        <category: 'time of day'>
        ^self asTime meridianAbbreviation
    ]

    midnight [
        <category: 'time of day'>
        ^self class julianDayNumber: self julianDayNumber offset: offset
    ]

    noon [
        <category: 'time of day'>
        ^self midnight + 12 hours
    ]

    truncated [
        <category: 'time of day'>
        ^self - nanos nanoSeconds
    ]

    rounded [
        <category: 'time of day'>
        ^(self + 500 milliSeconds) truncated
    ]

    offset [
        <category: 'time zones'>
        ^offset
    ]

    offset: aDuration [
        "Answer the same moment, as seen at another offset."
        <category: 'time zones'>
        ^self class basicNew setUnixSeconds: self asUnixTime nanoSeconds: nanos offset: aDuration asDuration
    ]

    withoutOffset [
        <category: 'time zones'>
        ^self asUTC
    ]

    translateTo: aDuration [
        "Answer the moment that has my date and time of day at another offset."
        <category: 'time zones'>
        ^self + offset - aDuration asDuration offset: aDuration
    ]

    translateToUTC [
        <category: 'time zones'>
        ^self translateTo: Duration zero
    ]

    asUTC [
        <category: 'time zones'>
        ^self offset: Duration zero
    ]

    asLocal [
        <category: 'time zones'>
        ^self offset: self class localOffset
    ]

    timeZone [
        <category: 'time zones'>
        offset isZero ifTrue: [^TimeZone default].
        offset = self class localOffset ifTrue: [^self class localTimeZone].
        ^TimeZone
            offset: offset
            name: 'Fixed Offset'
            abbreviation: (String streamContents: [:stream | offset printAsOffsetOn: stream])
    ]

    timeZoneName [
        <category: 'time zones'>
        ^self timeZone name
    ]

    timeZoneAbbreviation [
        <category: 'time zones'>
        ^self timeZone abbreviation
    ]

    + operand [
        <category: 'arithmetic'>
        ^self class unixNanoseconds: self unixNanoseconds + operand asDuration asNanoSeconds offset: offset
    ]

    - operand [
        "Answer the Duration since another moment, or the moment a Duration before me."
        <category: 'arithmetic'>
        (operand respondsTo: #asDateAndTime)
            ifTrue: [^Duration nanoSeconds: self unixNanoseconds - operand asDateAndTime unixNanoseconds].
        ^self + operand asDuration negated
    ]

    to: anEnd [
        <category: 'arithmetic'>
        ^Timespan starting: self ending: anEnd
    ]

    middleOf: aDuration [
        <category: 'arithmetic'>
        ^Timespan starting: self - (aDuration asDuration / 2) duration: aDuration asDuration
    ]

    to: anEnd by: aDuration do: aBlock [
        <category: 'arithmetic'>
        | each last |
        aDuration positive & aDuration isZero not ifFalse: [^self error: 'the step must be a positive Duration'].
        each := self.
        last := anEnd asDateAndTime.
        [each <= last] whileTrue: [aBlock value: each. each := each + aDuration]
    ]

    = anObject [
        <category: 'comparing'>
        ^(anObject isKindOf: DateAndTime) and: [self ticks = anObject ticks]
    ]

    < operand [
        <category: 'comparing'>
        ^self unixNanoseconds < operand asDateAndTime unixNanoseconds
    ]

    hash [
        <category: 'comparing'>
        ^self asUnixTime hashMultiply bitXor: nanos
    ]

    asDateAndTime [
        <category: 'converting'>
        ^self
    ]

    asDate [
        <category: 'converting'>
        ^Date starting: self
    ]

    asTime [
        <category: 'converting'>
        ^Time seconds: self localSeconds nanoSeconds: nanos
    ]

    asTimeUTC [
        <category: 'converting'>
        ^self asUTC asTime
    ]

    ticks [
        "Answer my Julian day number, second of the day and nanosecond, in UTC."
        <category: 'converting'>
        ^{julianDayNumber. seconds. nanos}
    ]

    asWeek [
        <category: 'converting'>
        ^Week starting: self
    ]

    asMonth [
        <category: 'converting'>
        ^Month starting: self
    ]

    asYear [
        <category: 'converting'>
        ^Year starting: self
    ]

    asDuration [
        "Answer the time since midnight."
        <category: 'converting'>
        ^self asTime asDuration
    ]

    asNanoSeconds [
        <category: 'converting'>
        ^self asTime asNanoSeconds
    ]

    asUnixTime [
        <category: 'converting'>
        ^julianDayNumber - 2440588 * 86400 + seconds
    ]

    asSeconds [
        "Answer the seconds since 1901 began in UTC."
        <category: 'converting'>
        ^self asUnixTime + 2177452800
    ]

    duration [
        <category: 'converting'>
        ^Duration zero
    ]

    printOn: aStream [
        <category: 'printing'>
        self printOn: aStream withLeadingSpace: false
    ]

    printOn: aStream withLeadingSpace: leavesRoomForSign [
        <category: 'printing'>
        self printYMDOn: aStream withLeadingSpace: leavesRoomForSign.
        aStream nextPut: $T.
        self asTime print24: true on: aStream.
        offset printAsOffsetOn: aStream
    ]

    printYMDOn: aStream [
        <category: 'printing'>
        self printYMDOn: aStream withLeadingSpace: false
    ]

    printYMDOn: aStream withLeadingSpace: leavesRoomForSign [
        <category: 'printing'>
        self dayMonthYearDo: [:day :month :year |
            year < 0 ifTrue: [aStream nextPut: $-] ifFalse: [leavesRoomForSign ifTrue: [aStream space]].
            year abs printOn: aStream base: 10 nDigits: 4.
            aStream nextPut: $-.
            month printOn: aStream base: 10 nDigits: 2.
            aStream nextPut: $-.
            day printOn: aStream base: 10 nDigits: 2]
    ]

    printHMSOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self asTime print24
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream print: self printString; nextPutAll: ' asDateAndTime'
    ]

    julianDayNumberUTC [
        <category: 'accessing'>
        ^julianDayNumber
    ]

    secondsSinceMidnightUTC [
        <category: 'accessing'>
        ^seconds
    ]

    setUnixSeconds: count nanoSeconds: nanoCount offset: aDuration [
        <category: 'private'>
        julianDayNumber := count // 86400 + 2440588.
        seconds := count \\ 86400.
        nanos := nanoCount.
        offset := aDuration
    ]

    unixNanoseconds [
        <category: 'private'>
        ^self asUnixTime * 1000000000 + nanos
    ]

    localSeconds [
        <category: 'private'>
        ^self asUnixTime + offset asSeconds
    ]

    setJdn: day seconds: count nano: nanoCount offset: aDuration [
        "Code that was written for Pharo uses this."
        <category: 'private'>
        self setUnixSeconds: day - 2440588 * 86400 + count nanoSeconds: nanoCount offset: aDuration
    ]
]
