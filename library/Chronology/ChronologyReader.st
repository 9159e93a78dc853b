Object subclass: ChronologyReader [
    | source |
    <comment: 'I read dates, times and durations from a String or a stream, which I leave just after them. What I cannot
        read is a DateError.'>
    <category: 'Chronology-Private'>

    ChronologyReader class >> on: aStringOrStream [
        <category: 'instance creation'>
        ^self new setSource: (aStringOrStream isString ifTrue: [aStringOrStream readStream] ifFalse: [aStringOrStream])
    ]

    nextDate [
        "Read one such as 2031-07-19, 19 July 2031, 19JUL31, July 19, 2031 or 7/19/31."
        <category: 'dates'>
        | isBeforeZero first second third |
        source skipSeparators.
        isBeforeZero := source peekFor: $-.
        first := self nextField.
        second := self skipPunctuation; nextField.
        third := self skipPunctuation; nextField.
        (first first isDigit and: [first size > 2 or: [first asInteger > 31]]) ifTrue: [
            ^Date
                year: (isBeforeZero ifTrue: [first asInteger negated] ifFalse: [self yearFrom: first])
                month: (self monthFrom: second)
                day: (self integerFrom: third)].
        ^(second first isLetter or: [first first isDigit and: [first asInteger > 12]])
            ifTrue: [Date year: (self yearFrom: third) month: (self monthFrom: second) day: (self integerFrom: first)]
            ifFalse: [Date year: (self yearFrom: third) month: (self monthFrom: first) day: (self integerFrom: second)]
    ]

    nextDateLike: pattern [
        "In pattern, a run of y, m or d stands for so many digits, and one alone for any number.
         Other characters, and any after a backslash, stand for themselves."
        <category: 'dates'>
        | letters fields |
        letters := pattern readStream.
        fields := Array new: 3.
        letters do: [:letter |
            ('ymd' includes: letter)
                ifTrue: [fields at: ('ymd' indexOf: letter) put: (self nextDigitsForRunOf: letter in: letters)]
                ifFalse: [self expect: (letter = $\ ifTrue: [letters next] ifFalse: [letter])]].
        (source atEnd and: [(fields includes: nil) not]) ifFalse: [^self fail: 'a date like ', pattern].
        ^Date year: (self yearFrom: fields first) month: fields second asInteger day: fields third asInteger
    ]

    nextMonth [
        <category: 'dates'>
        | month |
        month := self monthFrom: (self skipPunctuation; nextField).
        ^Month year: (self yearFrom: (self skipPunctuation; nextField)) month: month
    ]

    nextTime [
        "Read one such as 14:30, 14:30:08.25, 2:30 pm or 2pm."
        <category: 'times'>
        | hour minute second |
        source skipSeparators.
        hour := self nextIntegerUpTo: 23.
        minute := (source peekFor: $:) ifTrue: [self nextIntegerUpTo: 59] ifFalse: [0].
        second := (source peekFor: $:) ifTrue: [(self nextIntegerUpTo: 59) + self nextFraction] ifFalse: [0].
        ^Time hour: (self applyMeridianTo: hour) minute: minute second: second
    ]

    nextOffsetIfAbsent: aBlock [
        "Read one such as Z, +01, -0330 or +01:00."
        <category: 'times'>
        | sign hours minutes seconds |
        (source peekFor: $Z) ifTrue: [^Duration zero].
        sign := (source peekFor: $-) ifTrue: [-1] ifFalse: [(source peekFor: $+) ifTrue: [1] ifFalse: [^aBlock value]].
        hours := self nextDigits.
        minutes := (source peekFor: $:) ifTrue: [self nextIntegerUpTo: 59] ifFalse: [0].
        seconds := (source peekFor: $:) ifTrue: [self nextIntegerUpTo: 59] ifFalse: [0].
        hours size > 2 ifTrue: [minutes := (hours last: 2) asInteger. hours := hours allButLast: 2].
        ^(Duration days: 0 hours: hours asInteger minutes: minutes seconds: seconds) * sign
    ]

    nextDateAndTimeDefaultOffset: aDuration [
        <category: 'times'>
        | date time |
        date := self nextDate.
        (source peekFor: $T) ifFalse: [self skipSpacesBefore: [:next | next isDigit]].
        time := self atDigit ifTrue: [self nextTime] ifFalse: [Time midnight].
        self skipSpacesBefore: [:next | 'Z+-' includes: next].
        ^(DateAndTime date: date time: time) translateTo: (self nextOffsetIfAbsent: [aDuration])
    ]

    nextDuration [
        "Read days:hours:minutes:seconds."
        <category: 'times'>
        | sign seconds |
        source skipSeparators.
        sign := (source peekFor: $-) ifTrue: [-1] ifFalse: [source peekFor: $+. 1].
        seconds := #(24 60 60) inject: self nextDigits asInteger into: [:sum :factor |
            sum * factor + (self expect: $:; nextDigits) asInteger].
        ^Duration seconds: seconds + self nextFraction * sign
    ]

    setSource: aStream [
        <category: 'private'>
        source := aStream
    ]

    atDigit [
        <category: 'private'>
        ^source atEnd not and: [source peek isDigit]
    ]

    nextWhile: aBlock [
        <category: 'private'>
        ^String streamContents: [:run |
            [source atEnd not and: [aBlock value: source peek]] whileTrue: [run nextPut: source next]]
    ]

    nextDigits [
        <category: 'private'>
        self atDigit ifFalse: [^self fail: 'a digit'].
        ^self nextWhile: [:next | next isDigit]
    ]

    nextDigits: count [
        <category: 'private'>
        ^String streamContents: [:digits |
            count timesRepeat: [self atDigit ifTrue: [digits nextPut: source next] ifFalse: [self fail: 'a digit']]]
    ]

    nextField [
        "Answer a run of letters or of digits."
        <category: 'private'>
        ^(self nextWhile: [:next | next isLetter]) ifEmpty: [self nextDigits]
    ]

    nextIntegerUpTo: limit [
        <category: 'private'>
        | value |
        value := self nextDigits asInteger.
        ^value <= limit ifTrue: [value] ifFalse: [self fail: 'a number up to ', limit printString]
    ]

    nextFraction [
        <category: 'private'>
        | digits |
        (source peekFor: $.) ifFalse: [^0].
        digits := self nextDigits.
        ^digits asInteger / (10 raisedToInteger: digits size)
    ]

    skipPunctuation [
        <category: 'private'>
        self nextWhile: [:next | next isAlphaNumeric not]
    ]

    skipSpacesBefore: aBlock [
        <category: 'private'>
        | start |
        start := source position.
        self nextWhile: [:next | next = $ ].
        (source atEnd not and: [aBlock value: source peek]) ifFalse: [source position: start]
    ]

    applyMeridianTo: hour [
        <category: 'private'>
        | start word |
        start := source position.
        word := (self skipSpacesBefore: [:next | next isLetter]; nextWhile: [:next | next isLetter]) asLowercase.
        (word = 'am' or: [word = 'pm']) ifFalse: [source position: start. ^hour].
        hour > 12 ifTrue: [^self fail: 'an hour up to 12'].
        ^word = 'am' ifTrue: [hour \\ 12] ifFalse: [hour \\ 12 + 12]
    ]

    integerFrom: field [
        <category: 'private'>
        ^field first isDigit ifTrue: [field asInteger] ifFalse: [self fail: 'a number']
    ]

    monthFrom: field [
        <category: 'private'>
        ^field first isDigit ifTrue: [field asInteger] ifFalse: [field]
    ]

    yearFrom: field [
        "Two digits mean a year from 1969 to 2068, as in POSIX."
        <category: 'private'>
        | year |
        year := self integerFrom: field.
        field size > 2 ifTrue: [^year].
        ^year < 69 ifTrue: [year + 2000] ifFalse: [year + 1900]
    ]

    expect: aCharacter [
        <category: 'private'>
        (source peekFor: aCharacter) ifFalse: [self fail: aCharacter printString]
    ]

    fail: expectation [
        <category: 'private'>
        ^DateError
            signal: 'Reading a date or time failed at position ', source position printString, ': ', expectation, ' expected'
    ]

    nextDigitsForRunOf: letter in: letters [
        <category: 'private'>
        | width |
        width := 1.
        [letters peekFor: letter] whileTrue: [width := width + 1].
        ^width = 1 ifTrue: [self nextDigits] ifFalse: [self nextDigits: width]
    ]
]
