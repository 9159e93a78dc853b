HashFunction subclass: MD5 [
    Sines := nil.
    <comment: 'I am the digest of RFC 1321. Collisions are easy to find, so use me only where a format asks for me.'>
    <category: 'Hashing'>

    initialState [
        <category: 'private'>
        ^#(16r67452301 16rEFCDAB89 16r98BADCFE 16r10325476)
    ]

    isBigEndian [
        <category: 'private'>
        ^false
    ]

    mix: words into: state [
        <category: 'private'>
        | a b c d |
        a := state first. b := state second. c := state third. d := state fourth.
        0 to: 63 do: [:step | | round word sum shift |
            round := step // 16 + 1.
            word := words at: step * (#(1 5 3 7) at: round) + (#(0 1 5 0) at: round) \\ 16 + 1.
            sum := self wrap: a + (self round: round of: b and: c and: d) + word + (self sines at: step + 1).
            shift := (#((7 12 17 22) (5 9 14 20) (4 11 16 23) (6 10 15 21)) at: round) at: step \\ 4 + 1.
            a := d. d := c. c := b.
            b := self wrap: b + (self rotate: sum left: shift)].
        ^{a. b. c. d}
    ]

    round: round of: b and: c and: d [
        <category: 'private'>
        round = 1 ifTrue: [^self where: b choose: c else: d].
        round = 2 ifTrue: [^self where: d choose: b else: c].
        round = 3 ifTrue: [^(b bitXor: c) bitXor: d].
        ^c bitXor: (b bitOr: d bitInvert32)
    ]

    sines [
        <category: 'private'>
        ^Sines ifNil: [Sines := (1 to: 64) collect: [:each | (each sin abs timesTwoPower: 32) truncated]]
    ]
]
