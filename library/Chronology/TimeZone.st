Object subclass: TimeZone [
    | offset name abbreviation |
    <comment: 'I am a fixed offset from UTC with a name. The local one has the offset that the system has at the moment.'>
    <category: 'Chronology'>

    TimeZone class >> offset: aDuration name: aString abbreviation: letters [
        <category: 'instance creation'>
        ^self new setOffset: aDuration name: aString abbreviation: letters
    ]

    TimeZone class >> default [
        <category: 'instance creation'>
        ^self offset: Duration zero name: 'Universal Time' abbreviation: 'UTC'
    ]

    TimeZone class >> local [
        <category: 'instance creation'>
        ^self offset: (Duration seconds: self systemOffset) name: 'Local Time' abbreviation: 'LT'
    ]

    TimeZone class >> offset: aDuration [
        <category: 'instance creation'>
        ^self offset: aDuration name: nil abbreviation: nil
    ]

    TimeZone class >> systemOffset [
        <category: 'private'>
        <runtime: 'local_offset' answers: #(SmallInteger)>
    ]

    offset [
        <category: 'accessing'>
        ^offset
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    abbreviation [
        <category: 'accessing'>
        ^abbreviation
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: abbreviation; nextPut: $)
    ]

    setOffset: aDuration name: aString abbreviation: letters [
        <category: 'private'>
        offset := aDuration.
        name := aString.
        abbreviation := letters
    ]
]
