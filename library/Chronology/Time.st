Magnitude subclass: Time [
    | seconds nanos |
    <comment: 'I am a time of day, to the nanosecond, with no date or zone. My class also has the clocks.'>
    <category: 'Chronology'>

    Time class >> seconds: count nanoSeconds: nanoCount [
        "What is beyond a day wraps around."
        <category: 'instance creation'>
        | total |
        total := (count * 1000000000 + nanoCount) truncated.
        ^self basicNew setSeconds: total // 1000000000 \\ 86400 nanoSeconds: total \\ 1000000000
    ]

    Time class >> seconds: count [
        <category: 'instance creation'>
        ^self seconds: count nanoSeconds: 0
    ]

    Time class >> fromSeconds: count [
        <category: 'instance creation'>
        ^self seconds: count
    ]

    Time class >> hour: hour minute: minute [
        <category: 'instance creation'>
        ^self hour: hour minute: minute second: 0
    ]

    Time class >> hour: hour minute: minute second: second [
        <category: 'instance creation'>
        ^self hour: hour minute: minute second: second nanoSecond: 0
    ]

    Time class >> hour: hour minute: minute second: second nano: nanoSecond [
        <category: 'instance creation'>
        ^self hour: hour minute: minute second: second nanoSecond: nanoSecond
    ]

    Time class >> hour: hour minute: minute second: second nanoSecond: nanoSecond [
        <category: 'instance creation'>
        ((hour between: 0 and: 23) and: [(minute between: 0 and: 59) and: [second >= 0 and: [second < 60]]])
            ifFalse: [
                ^TimeError signal: 'There is no time of day ', {hour. minute. second} printString].
        ^self seconds: hour * 60 + minute * 60 + second nanoSeconds: nanoSecond
    ]

    Time class >> midnight [
        <category: 'instance creation'>
        ^self seconds: 0
    ]

    Time class >> noon [
        <category: 'instance creation'>
        ^self hour: 12 minute: 0
    ]

    Time class >> now [
        <category: 'instance creation'>
        ^DateAndTime now asTime
    ]

    Time class >> current [
        <category: 'instance creation'>
        ^self now
    ]

    Time class >> nowUTC [
        <category: 'instance creation'>
        ^DateAndTime now asUTC asTime
    ]

    Time class >> dateAndTimeNow [
        <category: 'instance creation'>
        | now |
        now := DateAndTime now.
        ^{now asDate. now asTime}
    ]

    Time class >> fromString: aString [
        "Only an offset may follow, so that '6 March' is not taken for six o'clock."
        <category: 'instance creation'>
        | input time |
        input := aString readStream.
        time := self readFrom: input.
        (input skipSeparators; atEnd) | ('Z+-' includes: input peek)
            ifFalse: [^DateError signal: aString printString, ' has more in it than a time'].
        ^time
    ]

    Time class >> readFrom: aStream [
        <category: 'instance creation'>
        ^(ChronologyReader on: aStream) nextTime
    ]

    Time class >> unixNanoseconds [
        <category: 'clocks'>
        <runtime: 'unix_nanoseconds' answers: #(Integer)>
    ]

    Time class >> monotonicNanoseconds [
        "Answer the reading of a clock that is never set, for measuring."
        <category: 'clocks'>
        <runtime: 'monotonic_nanoseconds' answers: #(Integer)>
    ]

    Time class >> microsecondClockValue [
        "Answer the microseconds since 1901 began in UTC."
        <category: 'clocks'>
        ^self unixNanoseconds // 1000 + 2177452800000000
    ]

    Time class >> primUTCMicrosecondsClock [
        <category: 'clocks'>
        ^self microsecondClockValue
    ]

    Time class >> millisecondClockValue [
        <category: 'clocks'>
        ^self microsecondClockValue // 1000
    ]

    Time class >> millisecondsSince: earlierClockValue [
        <category: 'clocks'>
        ^self millisecondClockValue - earlierClockValue
    ]

    Time class >> totalSeconds [
        <category: 'clocks'>
        ^self microsecondClockValue // 1000000
    ]

    Time class >> nanosecondsToRun: aBlock [
        <category: 'clocks'>
        | start |
        start := self monotonicNanoseconds.
        aBlock value.
        ^self monotonicNanoseconds - start
    ]

    Time class >> microsecondsToRun: aBlock [
        <category: 'clocks'>
        ^(self nanosecondsToRun: aBlock) // 1000
    ]

    Time class >> millisecondsToRun: aBlock [
        <category: 'clocks'>
        ^(self nanosecondsToRun: aBlock) // 1000000
    ]

    initialize [
        <category: 'initializing'>
        seconds := nanos := 0
    ]

    hour [
        <category: 'parts'>
        ^seconds // 3600
    ]

    hour24 [
        <category: 'parts'>
        ^self hour
    ]

    hour12 [
        <category: 'parts'>
        ^self hour - 1 \\ 12 + 1
    ]

    hours [
        <category: 'parts'>
        ^self hour
    ]

    minute [
        <category: 'parts'>
        ^seconds // 60 \\ 60
    ]

    minutes [
        <category: 'parts'>
        ^self minute
    ]

    second [
        <category: 'parts'>
        ^seconds \\ 60
    ]

    seconds [
        <category: 'parts'>
        ^self second
    ]

    nanoSecond [
        <category: 'parts'>
        ^nanos
    ]

    nanoSeconds [
        <category: 'parts'>
        ^nanos
    ]

    meridianAbbreviation [
        <category: 'parts'>
        ^self hour < 12 ifTrue: ['AM'] ifFalse: ['PM']
    ]

    addSeconds: count [
        <category: 'arithmetic'>
        ^Time seconds: seconds + count nanoSeconds: nanos
    ]

    addTime: operand [
        <category: 'arithmetic'>
        ^Time seconds: seconds nanoSeconds: nanos + operand asNanoSeconds
    ]

    subtractTime: operand [
        <category: 'arithmetic'>
        ^Time seconds: seconds nanoSeconds: nanos - operand asNanoSeconds
    ]

    = anObject [
        <category: 'comparing'>
        ^(anObject isKindOf: Time) and: [seconds = anObject asSeconds and: [nanos = anObject nanoSecond]]
    ]

    < aTime [
        <category: 'comparing'>
        ^self asNanoSeconds < aTime asNanoSeconds
    ]

    hash [
        <category: 'comparing'>
        ^seconds hashMultiply bitXor: nanos
    ]

    asTime [
        <category: 'converting'>
        ^self
    ]

    asSeconds [
        <category: 'converting'>
        ^seconds
    ]

    asMilliSeconds [
        <category: 'converting'>
        ^self asNanoSeconds // 1000000
    ]

    asNanoSeconds [
        <category: 'converting'>
        ^seconds * 1000000000 + nanos
    ]

    asDuration [
        <category: 'converting'>
        ^Duration seconds: seconds nanoSeconds: nanos
    ]

    asDateAndTime [
        <category: 'converting'>
        ^DateAndTime today + self
    ]

    asDate [
        <category: 'converting'>
        ^Date today
    ]

    printOn: aStream [
        <category: 'printing'>
        self print24: false showSeconds: (self second ~= 0 or: [nanos ~= 0]) on: aStream
    ]

    print24 [
        <category: 'printing'>
        ^String streamContents: [:stream | (Time seconds: seconds) print24: true on: stream]
    ]

    hhmm24 [
        <category: 'printing'>
        ^(self hour * 100 + self minute) printPaddedWith: $0 to: 4
    ]

    printMinutes [
        <category: 'printing'>
        ^String streamContents: [:stream | self print24: false showSeconds: false on: stream]
    ]

    print24: is24Hour on: aStream [
        <category: 'printing'>
        self print24: is24Hour showSeconds: true on: aStream
    ]

    print24: is24Hour showSeconds: showsSeconds on: aStream [
        <category: 'printing'>
        is24Hour ifTrue: [self hour printOn: aStream base: 10 nDigits: 2] ifFalse: [aStream print: self hour12].
        aStream nextPut: $:.
        self minute printOn: aStream base: 10 nDigits: 2.
        showsSeconds ifTrue: [aStream nextPut: $:. self printSecondOn: aStream].
        is24Hour ifFalse: [aStream nextPutAll: (self hour < 12 ifTrue: [' am'] ifFalse: [' pm'])]
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream print: self printString; nextPutAll: ' asTime'
    ]

    printSecondOn: aStream [
        <category: 'private'>
        | fraction places |
        self second printOn: aStream base: 10 nDigits: 2.
        nanos = 0 ifTrue: [^self].
        fraction := nanos.
        places := 9.
        [fraction \\ 10 = 0] whileTrue: [fraction := fraction // 10. places := places - 1].
        aStream nextPut: $..
        fraction printOn: aStream base: 10 nDigits: places
    ]

    setSeconds: count nanoSeconds: nanoCount [
        <category: 'private'>
        seconds := count.
        nanos := nanoCount
    ]
]
