Object subclass: GregorianCalendar [
    <comment: 'I convert between dates and Julian day numbers, with today''s leap years reaching back for ever. I count
        years from March, which puts each leap day last.'>
    <category: 'Chronology'>

    GregorianCalendar class >> dayNumberOfYear: year month: month day: day [
        <category: 'converting'>
        | months years |
        months := year * 12 + month - 3.
        years := months // 12.
        ^self firstDayOfYearZero + (self daysInYears: years) + (self daysInMonths: months \\ 12) + day - 1
    ]

    GregorianCalendar class >> dayMonthYearOf: dayNumber do: aBlock [
        <category: 'converting'>
        | days years months |
        days := dayNumber - self firstDayOfYearZero.
        years := days + 2 * 400 // 146097.
        (self daysInYears: years) > days ifTrue: [years := years - 1].
        days := days - (self daysInYears: years).
        months := days * 5 + 2 // 153.
        ^aBlock
            value: days - (self daysInMonths: months) + 1
            value: months + 2 \\ 12 + 1
            value: months + 2 // 12 + years
    ]

    GregorianCalendar class >> monthNames [
        <category: 'names'>
        ^#(#January #February #March #April #May #June #July #August #September #October #November #December)
    ]

    GregorianCalendar class >> dayNames [
        <category: 'names'>
        ^#(#Sunday #Monday #Tuesday #Wednesday #Thursday #Friday #Saturday)
    ]

    GregorianCalendar class >> indexOf: prefix in: names [
        "Answer the index of the first name that begins so, in either case."
        <category: 'names'>
        names withIndexDo: [:each :index | (each asLowercase beginsWith: prefix asLowercase) ifTrue: [^index]].
        ^DateError signal: prefix asString printString, ' is not the name of a month or day'
    ]

    GregorianCalendar class >> firstDayOfYearZero [
        <category: 'private'>
        ^1721120
    ]

    GregorianCalendar class >> daysInYears: count [
        <category: 'private'>
        ^count * 365 + (count // 4) - (count // 100) + (count // 400)
    ]

    GregorianCalendar class >> daysInMonths: count [
        "From March on, each five months have 153 days."
        <category: 'private'>
        ^count * 153 + 2 // 5
    ]
]
