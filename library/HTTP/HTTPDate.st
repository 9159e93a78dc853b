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
        | moment two |
        second := unixTime.
        moment := (DateAndTime fromUnixTime: unixTime) asUTC.
        two := [:number | number printPaddedWith: $0 to: 2].
        text := (moment dayOfWeekAbbreviation first: 3) asString , ', ' , (two value: moment dayOfMonth) , ' ' , moment monthAbbreviation
            , ' ' , moment year printString , ' ' , (two value: moment hour) , ':' , (two value: moment minute) , ':'
            , (two value: moment second) , ' GMT'
    ]
]
