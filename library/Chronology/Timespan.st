Magnitude subclass: Timespan [
    | start duration |
    <comment: 'I am a Duration that starts at a DateAndTime. Questions about the calendar are about my start.'>
    <category: 'Chronology'>

    Timespan class >> starting: aMoment duration: aDuration [
        <category: 'instance creation'>
        ^self basicNew start: aMoment; duration: aDuration
    ]

    Timespan class >> starting: aMoment [
        <category: 'instance creation'>
        ^self starting: aMoment duration: Duration zero
    ]

    Timespan class >> starting: aMoment ending: anEnd [
        <category: 'instance creation'>
        ^self starting: aMoment duration: anEnd asDateAndTime - aMoment
    ]

    Timespan class >> current [
        <category: 'instance creation'>
        ^self starting: DateAndTime now
    ]

    Timespan class >> new [
        <category: 'instance creation'>
        ^self starting: DateAndTime new
    ]

    start [
        <category: 'accessing'>
        ^start
    ]

    start: aMoment [
        <category: 'accessing'>
        start := aMoment asDateAndTime
    ]

    duration [
        <category: 'accessing'>
        ^duration
    ]

    duration: aDuration [
        <category: 'accessing'>
        duration := aDuration
    ]

    end [
        "Answer my last moment."
        <category: 'accessing'>
        ^duration isZero ifTrue: [start] ifFalse: [start + duration - 1 nanoSecond]
    ]

    month [
        <category: 'calendar'>
        ^start month
    ]

    year [
        <category: 'calendar'>
        ^start year
    ]

    monthIndex [
        <category: 'calendar'>
        ^start monthIndex
    ]

    monthName [
        <category: 'calendar'>
        ^start monthName
    ]

    monthAbbreviation [
        <category: 'calendar'>
        ^start monthAbbreviation
    ]

    day [
        <category: 'calendar'>
        ^start day
    ]

    dayOfMonth [
        <category: 'calendar'>
        ^start dayOfMonth
    ]

    dayOfYear [
        <category: 'calendar'>
        ^start dayOfYear
    ]

    dayOfWeek [
        <category: 'calendar'>
        ^start dayOfWeek
    ]

    dayOfWeekName [
        <category: 'calendar'>
        ^start dayOfWeekName
    ]

    daysInMonth [
        <category: 'calendar'>
        ^start daysInMonth
    ]

    daysInYear [
        <category: 'calendar'>
        ^start daysInYear
    ]

    daysLeftInYear [
        <category: 'calendar'>
        ^start daysLeftInYear
    ]

    firstDayOfMonth [
        <category: 'calendar'>
        ^start firstDayOfMonth
    ]

    isLeapYear [
        <category: 'calendar'>
        ^start isLeapYear
    ]

    julianDayNumber [
        <category: 'calendar'>
        ^start julianDayNumber
    ]

    offset [
        <category: 'calendar'>
        ^start offset
    ]

    dayMonthYearDo: aBlock [
        <category: 'calendar'>
        ^start dayMonthYearDo: aBlock
    ]

    + operand [
        <category: 'arithmetic'>
        ^self class starting: start + operand duration: duration
    ]

    - operand [
        "Answer the Duration since another moment, or the span a Duration before me."
        <category: 'arithmetic'>
        | difference |
        difference := start - operand.
        ^(difference isKindOf: Duration)
            ifTrue: [difference]
            ifFalse: [self class starting: difference duration: duration]
    ]

    next [
        <category: 'arithmetic'>
        ^self + duration
    ]

    previous [
        <category: 'arithmetic'>
        ^self - duration
    ]

    to: anEnd [
        <category: 'arithmetic'>
        ^start to: anEnd
    ]

    translateTo: anOffset [
        <category: 'arithmetic'>
        ^self class starting: (start translateTo: anOffset) duration: duration
    ]

    translateToUTC [
        <category: 'arithmetic'>
        ^self translateTo: Duration zero
    ]

    intersection: aTimespan [
        "Answer nil if we have no moment in common."
        <category: 'arithmetic'>
        | first last |
        first := start max: aTimespan start.
        last := start + duration min: aTimespan start + aTimespan duration.
        ^first < last ifTrue: [Timespan starting: first ending: last]
    ]

    union: aTimespan [
        <category: 'arithmetic'>
        ^Timespan
            starting: (start min: aTimespan start)
            ending: (start + duration max: aTimespan start + aTimespan duration)
    ]

    = anObject [
        <category: 'comparing'>
        ^self class = anObject class and: [start = anObject start and: [duration = anObject duration]]
    ]

    < operand [
        <category: 'comparing'>
        ^start < operand
    ]

    hash [
        <category: 'comparing'>
        ^start hash bitXor: duration hash
    ]

    includes: operand [
        <category: 'testing'>
        (operand isKindOf: Timespan) ifTrue: [^(self includes: operand start) and: [self includes: operand end]].
        ^operand asDateAndTime between: start and: self end
    ]

    includesAllOf: aCollection [
        <category: 'testing'>
        ^aCollection allSatisfy: [:each | self includes: each]
    ]

    includesAll: aCollection [
        <category: 'testing'>
        ^self includesAllOf: aCollection
    ]

    includesAnyOf: aCollection [
        <category: 'testing'>
        ^aCollection anySatisfy: [:each | self includes: each]
    ]

    includesAny: moments [
        <category: 'testing'>
        ^self includesAnyOf: moments
    ]

    every: aDuration do: aBlock [
        <category: 'enumerating'>
        start to: self end by: aDuration do: aBlock
    ]

    datesDo: aBlock [
        <category: 'enumerating'>
        self from: self asDate do: aBlock
    ]

    weeksDo: aBlock [
        <category: 'enumerating'>
        self from: self asWeek do: aBlock
    ]

    monthsDo: aBlock [
        <category: 'enumerating'>
        self from: self asMonth do: aBlock
    ]

    yearsDo: aBlock [
        <category: 'enumerating'>
        self from: self asYear do: aBlock
    ]

    workDatesDo: aBlock [
        <category: 'enumerating'>
        self workDates do: aBlock
    ]

    dates [
        <category: 'enumerating'>
        ^self allFrom: self asDate
    ]

    workDates [
        <category: 'enumerating'>
        ^self dates select: [:each | each start dayOfWeek between: 2 and: 6]
    ]

    weeks [
        <category: 'enumerating'>
        ^self allFrom: self asWeek
    ]

    months [
        <category: 'enumerating'>
        ^self allFrom: self asMonth
    ]

    years [
        <category: 'enumerating'>
        ^self allFrom: self asYear
    ]

    do: aBlock with: firstSpan [
        <category: 'enumerating'>
        self from: firstSpan do: aBlock
    ]

    do: aBlock with: firstSpan when: testBlock [
        <category: 'enumerating'>
        self from: firstSpan do: [:each | (testBlock value: each) ifTrue: [aBlock value: each]]
    ]

    asDateAndTime [
        <category: 'converting'>
        ^start
    ]

    asDuration [
        <category: 'converting'>
        ^duration
    ]

    asDate [
        <category: 'converting'>
        ^start asDate
    ]

    asTime [
        <category: 'converting'>
        ^start asTime
    ]

    asWeek [
        <category: 'converting'>
        ^start asWeek
    ]

    asMonth [
        <category: 'converting'>
        ^start asMonth
    ]

    asYear [
        <category: 'converting'>
        ^start asYear
    ]

    asSeconds [
        <category: 'converting'>
        ^start asSeconds
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; print: start; nextPut: $D; print: duration; nextPut: $)
    ]

    from: firstSpan do: aBlock [
        <category: 'private'>
        | each end |
        each := firstSpan.
        end := self end.
        [each start <= end] whileTrue: [aBlock value: each. each := each next]
    ]

    allFrom: firstSpan [
        <category: 'private'>
        ^Array streamContents: [:stream | self from: firstSpan do: [:each | stream nextPut: each]]
    ]
]
