Object subclass: Random [
    | seed |
    Shared := nil.
    <comment: 'I am the minimal standard generator of Park and Miller, so a seed gives the same numbers as in Pharo
        before version 10. Without a seed I start from the system''s entropy. I am not fit for cryptography.'>
    <category: 'Random'>

    Random class >> seed: anInteger [
        <category: 'instance creation'>
        ^self basicNew seed: anInteger
    ]

    Random class >> shared [
        "Processes that race here may each make one, which does no harm."
        <category: 'instance creation'>
        ^Shared ifNil: [Shared := self new]
    ]

    initialize [
        <category: 'initializing'>
        self seed: self entropy
    ]

    seed: anInteger [
        "The state is a Float, which holds each product exactly on every target. It is never 0."
        <category: 'initializing'>
        seed := (anInteger truncated - 1 \\ 2147483646 + 1) asFloat
    ]

    seed [
        <category: 'initializing'>
        ^seed truncated
    ]

    next [
        "Answer a Float above 0 and below 1."
        <category: 'generating'>
        | product |
        product := seed * 16807.0.
        ^(seed := product - ((product / 2147483647.0) truncated * 2147483647.0)) / 2147483647.0
    ]

    next: count [
        <category: 'generating'>
        ^self next: count into: (Array new: count)
    ]

    next: count into: anArray [
        <category: 'generating'>
        1 to: count do: [:index | anArray at: index put: self next].
        ^anArray
    ]

    nextInteger: limit [
        "Answer an Integer from 1 to limit."
        <category: 'generating'>
        limit > 0 ifFalse: [^self error: 'the range of a random integer must not be empty'].
        limit > 16rFFFFFF ifTrue: [^(self nextBits: limit truncated highBit + 24) \\ limit truncated + 1].
        ^(self next * limit) truncated + 1
    ]

    nextInt: limit [
        <category: 'generating'>
        ^self nextInteger: limit
    ]

    nextIntegerBetween: least and: greatest [
        <category: 'generating'>
        ^least - 1 + (self nextInteger: greatest - least + 1)
    ]

    nextBetween: least and: greatest [
        <category: 'generating'>
        ^self next * (greatest - least) + least
    ]

    nextBoolean [
        <category: 'generating'>
        ^self next < 0.5
    ]

    state [
        <category: 'accessing'>
        ^self seed
    ]

    nextBits: count [
        "Answer an Integer of at least so many random bits."
        <category: 'private'>
        | bits |
        bits := 0.
        count + 15 // 16 timesRepeat: [bits := (bits bitShift: 16) + (self next * 65536.0) truncated].
        ^bits
    ]

    entropy [
        <category: 'private'>
        <runtime: 'entropy' answers: #(SmallInteger)>
    ]
]
