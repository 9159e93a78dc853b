Object subclass: Deadline [
    | end |
    <comment: 'I am the moment at which waiting must stop, if there is one.'>
    <category: 'Sockets-Private'>

    Deadline class >> after: secondsOrDuration [
        "nil means never."
        <category: 'instance creation'>
        ^self basicNew setEnd: (secondsOrDuration ifNotNil: [self now + (self millisecondsIn: secondsOrDuration)])
    ]

    Deadline class >> now [
        <category: 'private'>
        ^Time monotonicNanoseconds // 1000000
    ]

    Deadline class >> millisecondsIn: secondsOrDuration [
        <category: 'private'>
        ^secondsOrDuration isNumber ifTrue: [(secondsOrDuration * 1000) ceiling] ifFalse: [secondsOrDuration asMilliSeconds]
    ]

    millisecondsLeftUpTo: limit [
        <category: 'accessing'>
        ^end ifNil: [limit] ifNotNil: [(end - Deadline now max: 0) min: limit]
    ]

    hasPassed [
        <category: 'testing'>
        ^end notNil and: [Deadline now > end]
    ]

    setEnd: milliseconds [
        <category: 'private'>
        end := milliseconds
    ]
]
