Object subclass: HashFunction [
    <comment: 'I digest a message in the way of Merkle and Damgard: it is padded to whole blocks of 64 bytes, and each block
        is mixed into a state of 32-bit words.'>
    <category: 'Hashing'>

    HashFunction class >> hashMessage: aStringOrByteArray [
        <category: 'hashing'>
        ^self new hashMessage: aStringOrByteArray
    ]

    HashFunction class >> hashStream: aStream [
        <category: 'hashing'>
        ^self new hashStream: aStream
    ]

    hashStream: aStream [
        <category: 'hashing'>
        ^self hashMessage: aStream upToEnd
    ]

    hashMessage: aStringOrByteArray [
        "Answer the digest as a ByteArray. As in Pharo, a String counts as Latin-1: send utf8Encoded for UTF-8."
        <category: 'hashing'>
        | message state |
        message := self padded: aStringOrByteArray asByteArray.
        state := self initialState.
        1 to: message size by: 64 do: [:start | | words |
            words := (start to: start + 60 by: 4) collect: [:index |
                message unsignedAt: index size: 4 bigEndian: self isBigEndian].
            state := state with: (self mix: words into: state) collect: [:a :b | self wrap: a + b]].
        ^ByteArray streamContents: [:stream |
            state do: [:each | stream nextIntegerOfSize: 4 signed: false bigEndian: self isBigEndian put: each]]
    ]

    initialState [
        <category: 'private'>
        ^self subclassResponsibility
    ]

    mix: words into: state [
        "Answer the words to add to state."
        <category: 'private'>
        ^self subclassResponsibility
    ]

    isBigEndian [
        <category: 'private'>
        ^true
    ]

    padded: bytes [
        <category: 'private'>
        ^ByteArray streamContents: [:stream |
            stream nextPutAll: bytes; nextPut: 16r80; next: 55 - bytes size \\ 64 put: 0.
            stream nextIntegerOfSize: 8 signed: false bigEndian: self isBigEndian put: 8 * bytes size]
    ]

    wrap: anInteger [
        <category: 'private'>
        ^anInteger bitAnd: 16rFFFFFFFF
    ]

    rotate: word left: count [
        <category: 'private'>
        ^((word bitAnd: 16rFFFFFFFF >> count) << count) bitOr: word >> (32 - count)
    ]

    where: mask choose: ones else: zeros [
        <category: 'private'>
        ^zeros bitXor: (mask bitAnd: (ones bitXor: zeros))
    ]

    majorityOf: a and: b and: c [
        <category: 'private'>
        ^self where: (a bitXor: b) choose: c else: a
    ]
]
