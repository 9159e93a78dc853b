Magnitude subclass: Duration [
    | seconds nanos |
    <comment: 'I am a length of time, to the nanosecond. My whole seconds and the nanoseconds beyond them have the same
        sign. I print as days:hours:minutes:seconds.'>
    <category: 'Chronology'>

    Duration class >> nanoSeconds: count [
        <category: 'instance creation'>
        ^self basicNew setNanoSeconds: count rounded
    ]

    Duration class >> microSeconds: count [
        <category: 'instance creation'>
        ^self nanoSeconds: count * 1000
    ]

    Duration class >> milliSeconds: count [
        <category: 'instance creation'>
        ^self nanoSeconds: count * 1000000
    ]

    Duration class >> seconds: count [
        <category: 'instance creation'>
        ^self seconds: count nanoSeconds: 0
    ]

    Duration class >> seconds: count nanoSeconds: nanoCount [
        <category: 'instance creation'>
        ^self nanoSeconds: count asExactFraction * 1000000000 + nanoCount
    ]

    Duration class >> minutes: count [
        <category: 'instance creation'>
        ^self seconds: count * 60
    ]

    Duration class >> hours: count [
        <category: 'instance creation'>
        ^self seconds: count * 3600
    ]

    Duration class >> days: count [
        <category: 'instance creation'>
        ^self seconds: count * 86400
    ]

    Duration class >> weeks: count [
        <category: 'instance creation'>
        ^self days: count * 7
    ]

    Duration class >> years: count [
        <category: 'instance creation'>
        ^self days: count * 365
    ]

    Duration class >> days: days seconds: count [
        <category: 'instance creation'>
        ^self seconds: days * 86400 + count
    ]

    Duration class >> days: days hours: hours minutes: minutes seconds: count [
        <category: 'instance creation'>
        ^self days: days hours: hours minutes: minutes seconds: count nanoSeconds: 0
    ]

    Duration class >> days: days hours: hours minutes: minutes seconds: count nanoSeconds: nanoCount [
        <category: 'instance creation'>
        ^self seconds: days * 24 + hours * 60 + minutes * 60 + count nanoSeconds: nanoCount
    ]

    Duration class >> zero [
        <category: 'instance creation'>
        ^self nanoSeconds: 0
    ]

    Duration class >> oneDay [
        <category: 'instance creation'>
        ^self days: 1
    ]

    Duration class >> fromString: aString [
        <category: 'instance creation'>
        ^self readFrom: aString readStream
    ]

    Duration class >> readFrom: aStream [
        <category: 'instance creation'>
        ^(ChronologyReader on: aStream) nextDuration
    ]

    initialize [
        <category: 'initializing'>
        seconds := nanos := 0
    ]

    days [
        <category: 'parts'>
        ^seconds quo: 86400
    ]

    hours [
        <category: 'parts'>
        ^(seconds rem: 86400) quo: 3600
    ]

    minutes [
        <category: 'parts'>
        ^(seconds rem: 3600) quo: 60
    ]

    seconds [
        <category: 'parts'>
        ^seconds rem: 60
    ]

    nanoSeconds [
        <category: 'parts'>
        ^nanos
    ]

    wholeMilliseconds [
        <category: 'parts'>
        ^nanos quo: 1000000
    ]

    wholeMicroseconds [
        <category: 'parts'>
        ^(nanos quo: 1000) rem: 1000
    ]

    wholeNanoseconds [
        <category: 'parts'>
        ^nanos rem: 1000
    ]

    asDuration [
        <category: 'converting'>
        ^self
    ]

    asNanoSeconds [
        <category: 'converting'>
        ^seconds * 1000000000 + nanos
    ]

    asMicroseconds [
        <category: 'converting'>
        ^self asNanoSeconds quo: 1000
    ]

    asMilliSeconds [
        <category: 'converting'>
        ^self asNanoSeconds quo: 1000000
    ]

    asMilliseconds [
        <category: 'converting'>
        ^self asMilliSeconds
    ]

    asSeconds [
        <category: 'converting'>
        ^seconds
    ]

    asMinutes [
        <category: 'converting'>
        ^self totalSeconds / 60.0
    ]

    asHours [
        <category: 'converting'>
        ^self totalSeconds / 3600.0
    ]

    asDays [
        <category: 'converting'>
        ^self totalSeconds / 86400.0
    ]

    totalSeconds [
        "Answer my exact length, which may be a Fraction."
        <category: 'converting'>
        ^self asNanoSeconds / 1000000000
    ]

    ticks [
        <category: 'converting'>
        ^{self days. seconds rem: 86400. nanos}
    ]

    + operand [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: self asNanoSeconds + operand asDuration asNanoSeconds
    ]

    - operand [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: self asNanoSeconds - operand asDuration asNanoSeconds
    ]

    * aNumber [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: (self asNanoSeconds * aNumber) truncated
    ]

    / operand [
        "Answer a Duration if operand is a number, and a number if it is a Duration."
        <category: 'arithmetic'>
        operand isNumber ifTrue: [^Duration nanoSeconds: (self asNanoSeconds / operand) truncated].
        ^self asNanoSeconds / operand asDuration asNanoSeconds
    ]

    // operand [
        <category: 'arithmetic'>
        operand isNumber ifTrue: [^Duration nanoSeconds: self asNanoSeconds // operand].
        ^self asNanoSeconds // operand asDuration asNanoSeconds
    ]

    \\ operand [
        <category: 'arithmetic'>
        operand isNumber ifTrue: [^Duration nanoSeconds: self asNanoSeconds \\ operand].
        ^Duration nanoSeconds: self asNanoSeconds \\ operand asDuration asNanoSeconds
    ]

    negated [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: self asNanoSeconds negated
    ]

    abs [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: self asNanoSeconds abs
    ]

    roundTo: aDuration [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: (self asNanoSeconds roundTo: aDuration asNanoSeconds)
    ]

    truncateTo: aDuration [
        <category: 'arithmetic'>
        ^Duration nanoSeconds: (self asNanoSeconds truncateTo: aDuration asNanoSeconds)
    ]

    = anObject [
        <category: 'comparing'>
        ^(anObject isKindOf: Duration) and: [seconds = anObject asSeconds and: [nanos = anObject nanoSeconds]]
    ]

    < aDuration [
        <category: 'comparing'>
        ^self asNanoSeconds < aDuration asNanoSeconds
    ]

    hash [
        <category: 'comparing'>
        ^seconds hashMultiply bitXor: nanos hash
    ]

    isZero [
        <category: 'testing'>
        ^seconds = 0 and: [nanos = 0]
    ]

    negative [
        <category: 'testing'>
        ^seconds < 0 or: [nanos < 0]
    ]

    positive [
        <category: 'testing'>
        ^self negative not
    ]

    printOn: aStream [
        <category: 'printing'>
        self negative ifTrue: [aStream nextPut: $-].
        aStream print: self days abs; nextPut: $:.
        (Time seconds: seconds abs nanoSeconds: nanos abs) print24: true on: aStream
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: '(Duration seconds: '; print: seconds.
        aStream nextPutAll: ' nanoSeconds: '; print: nanos; nextPut: $)
    ]

    humanReadablePrintString [
        <category: 'printing'>
        ^String streamContents: [:stream | self printHumanReadableOn: stream]
    ]

    printHumanReadableOn: aStream [
        <category: 'printing'>
        | counts units |
        self isZero ifTrue: [^aStream nextPutAll: '0 seconds'].
        counts := {self days. self hours. self minutes. self seconds.
            self wholeMilliseconds. self wholeMicroseconds. self wholeNanoseconds}.
        units := #('day' 'hour' 'minute' 'second' 'millisecond' 'microsecond' 'nanosecond').
        ((1 to: counts size) reject: [:index | (counts at: index) = 0])
            do: [:index |
                aStream print: (counts at: index); space; nextPutAll: (units at: index).
                (counts at: index) abs = 1 ifFalse: [aStream nextPut: $s]]
            separatedBy: [aStream space]
    ]

    printAsOffsetOn: aStream [
        <category: 'printing'>
        aStream nextPut: (self negative ifTrue: [$-] ifFalse: [$+]).
        (Time seconds: seconds abs) print24: true showSeconds: self seconds ~= 0 on: aStream
    ]

    coerceRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^selector == #* ifTrue: [self * aNumber] ifFalse: [super coerceRational: aNumber for: selector do: aBlock]
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^selector == #* ifTrue: [self * aFloat] ifFalse: [super coerceFloat: aFloat for: selector do: aBlock]
    ]

    setNanoSeconds: count [
        <category: 'private'>
        seconds := count quo: 1000000000.
        nanos := count rem: 1000000000
    ]
]
