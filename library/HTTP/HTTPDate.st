Object subclass: HTTPDate [
    | second text |
    <comment: 'I am a second, as the Date field spells it. The latest is kept, since many responses share it.'>
    <category: 'HTTP-Private'>
    Latest := nil.

    HTTPDate class >> now [
        <category: 'accessing'>
        | now date |
        now := self ffiCall: #(ulong time(NULL)) library: LibC.
        date := Latest.
        (date notNil and: [date second = now]) ifFalse: [Latest := date := self basicNew setSecond: now].
        ^date text
    ]

    second [
        <category: 'accessing'>
        ^second
    ]

    text [
        <category: 'accessing'>
        ^text
    ]

    setSecond: unixTime [
        <category: 'private'>
        | moment |
        second := unixTime.
        moment := (DateAndTime fromUnixTime: unixTime) asUTC.
        text := '{1}, {2} {3} {4} {5}:{6}:{7} GMT' format: {
            moment dayOfWeekAbbreviation. self twoDigits: moment dayOfMonth. moment monthAbbreviation. moment year.
            self twoDigits: moment hour. self twoDigits: moment minute. self twoDigits: moment second}
    ]

    twoDigits: anInteger [
        <category: 'private'>
        ^anInteger printPaddedWith: $0 to: 2
    ]
]
