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
        "Answer the digest of the rest of aStream, which is read a piece at a time."
        <category: 'hashing'>
        | state size piece |
        state := self initialState.
        size := 0.
        [piece := (aStream next: 16384) asByteArray.
        size := size + piece size.
        piece size = 16384] whileTrue: [state := self absorb: piece into: state].
        state := self absorb: (self pad: piece ofMessageSize: size) into: state.
        ^ByteArray streamContents: [:stream |
            state do: [:each | stream nextIntegerOfSize: 4 signed: false bigEndian: self isBigEndian put: each]]
    ]

    hashMessage: aStringOrByteArray [
        "Answer the digest as a ByteArray. As in Pharo, a String counts as Latin-1: send utf8Encoded for UTF-8."
        <category: 'hashing'>
        ^self hashStream: aStringOrByteArray asByteArray readStream
    ]

    hmac [
        <category: 'hashing'>
        ^HMAC on: self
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

    absorb: blocks into: firstState [
        <category: 'private'>
        | state words |
        state := firstState.
        words := Array new: 16.
        0 to: blocks size - 1 by: 64 do: [:offset |
            1 to: 16 do: [:index |
                words at: index put: (blocks unsignedAt: 4 * index + offset - 3 size: 4 bigEndian: self isBigEndian)].
            state := state with: (self mix: words into: state) collect: [:a :b | self wrap: a + b]].
        ^state
    ]

    pad: lastBytes ofMessageSize: size [
        <category: 'private'>
        ^ByteArray streamContents: [:stream |
            stream nextPutAll: lastBytes; nextPut: 16r80; next: 55 - size \\ 64 put: 0.
            stream nextIntegerOfSize: 8 signed: false bigEndian: self isBigEndian put: 8 * size]
    ]

    wrap: anInteger [
        <category: 'private'>
        ^anInteger bitAnd: 16rFFFFFFFF
    ]

    rotate: word left: count [
        <category: 'private'>
        ^((word bitAnd: (16rFFFFFFFF bitShift: count negated)) << count) bitOr: (word bitShift: count - 32)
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
