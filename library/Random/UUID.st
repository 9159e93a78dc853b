ByteArray subclass: UUID [
    <comment: 'I am a universally unique identifier of 16 bytes. A new one is random: version 4 of RFC 4122.'>
    <category: 'Random'>

    UUID class >> new [
        <category: 'instance creation'>
        | uuid |
        uuid := self nilUUID.
        1 to: 16 do: [:index | uuid at: index put: Random shared entropy \\ 256].
        ^uuid
            at: 7 put: ((uuid at: 7) bitAnd: 16r0F) + 16r40;
            at: 9 put: ((uuid at: 9) bitAnd: 16r3F) + 16r80;
            yourself
    ]

    UUID class >> nilUUID [
        <category: 'instance creation'>
        ^self basicNew: 16
    ]

    UUID class >> fromString: aString [
        <category: 'instance creation'>
        | bytes |
        bytes := ByteArray readHexFrom: (aString copyWithout: $-).
        bytes size = 16 ifFalse: [^self error: 'Not a UUID: ' , aString].
        ^self withAll: bytes
    ]

    UUID class >> fromString36: aString [
        <category: 'instance creation'>
        ^self withAll: ((Integer readFrom: aString asUppercase base: 36) asByteArrayOfSize: 16) reversed
    ]

    isNilUUID [
        <category: 'testing'>
        ^self allSatisfy: [:each | each = 0]
    ]

    isLiteral [
        <category: 'testing'>
        ^false
    ]

    < other [
        <category: 'comparing'>
        ^self hex < other hex
    ]

    <= other [
        <category: 'comparing'>
        ^self hex <= other hex
    ]

    > other [
        <category: 'comparing'>
        ^other < self
    ]

    >= other [
        <category: 'comparing'>
        ^other <= self
    ]

    asByteArray [
        <category: 'converting'>
        ^ByteArray withAll: self
    ]

    asString [
        <category: 'converting'>
        ^'-' join: (#(1 9 13 17 21) with: #(8 12 16 20 32) collect: [:start :stop | self hex copyFrom: start to: stop])
    ]

    asString36 [
        <category: 'converting'>
        ^(self asByteArray reversed asInteger printStringBase: 36) asLowercase
    ]

    displayString [
        <category: 'printing'>
        ^self asString
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'an UUID('; print: self asString; nextPut: $)
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: '(UUID fromString: '; print: self asString; nextPut: $)
    ]
]
