Object subclass: RemoteInput [
    | bytes position |
    <comment: 'I read what RemoteOutput wrote, and signal a RemoteError for anything else.'>
    <category: 'Remote-Private'>

    RemoteInput class >> on: aByteArray [
        <category: 'instance creation'>
        ^self basicNew setBytes: aByteArray
    ]

    remaining [
        <category: 'accessing'>
        ^bytes size - position
    ]

    tag [
        <category: 'reading'>
        ^Character value: self byte
    ]

    count [
        <category: 'reading'>
        | count |
        count := 0.
        0 to: 56 by: 7 do: [:shift |
            | byte |
            byte := self byte.
            count := count + ((byte bitAnd: 127) << shift).
            byte < 128 ifTrue: [^count]].
        ^self fail: 'an endless number'
    ]

    size [
        "Reads a count of things that follow."
        <category: 'reading'>
        | size |
        size := self count.
        ^size <= self remaining ifTrue: [size] ifFalse: [self fail: 'a size beyond its end']
    ]

    bytes [
        <category: 'reading'>
        | size |
        size := self size.
        position := position + size.
        ^bytes copyFrom: position - size + 1 to: position
    ]

    text [
        <category: 'reading'>
        ^self bytes basicUtf8Decoded ifNil: [self fail: 'text that is not UTF-8']
    ]

    elementOf: aCollection [
        <category: 'reading'>
        ^self elementOf: aCollection ifZero: [self fail: 'a bad index']
    ]

    elementOf: aCollection ifZero: aBlock [
        <category: 'reading'>
        | index |
        index := self count.
        index > aCollection size ifTrue: [self fail: 'a bad index'].
        ^index = 0 ifTrue: [aBlock value] ifFalse: [aCollection at: index]
    ]

    checkEnd [
        <category: 'checking'>
        self remaining = 0 ifFalse: [self fail: 'more than it should']
    ]

    fail: what [
        <category: 'checking'>
        ^RemoteError signal: 'a malformed message has ' , what , ' at byte ' , position printString
    ]

    byte [
        <category: 'private'>
        position = bytes size ifTrue: [self fail: 'its end'].
        ^bytes at: (position := position + 1)
    ]

    setBytes: aByteArray [
        <category: 'private'>
        bytes := aByteArray.
        position := 0
    ]
]
