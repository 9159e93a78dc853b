HashFunction subclass: SHA1 [
    <comment: 'I am the 160-bit digest of FIPS 180-4. Collisions are known, so use me only where a format asks for me.'>
    <category: 'Hashing'>

    initialState [
        <category: 'private'>
        ^#(16r67452301 16rEFCDAB89 16r98BADCFE 16r10325476 16rC3D2E1F0)
    ]

    mix: words into: state [
        <category: 'private'>
        | a b c d e |
        a := state first. b := state second. c := state third. d := state fourth. e := state fifth.
        (self scheduleOf: words) withIndexDo: [:word :index | | sum |
            sum := (self rotate: a left: 5) + (self round: index + 19 // 20 of: b and: c and: d) + e + word.
            e := d. d := c. c := self rotate: b left: 30. b := a. a := self wrap: sum].
        ^{a. b. c. d. e}
    ]

    round: round of: b and: c and: d [
        <category: 'private'>
        round = 1 ifTrue: [^(self where: b choose: c else: d) + 16r5A827999].
        round = 3 ifTrue: [^(self majorityOf: b and: c and: d) + 16r8F1BBCDC].
        ^((b bitXor: c) bitXor: d) + (round = 2 ifTrue: [16r6ED9EBA1] ifFalse: [16rCA62C1D6])
    ]

    scheduleOf: words [
        <category: 'private'>
        | schedule |
        schedule := words grownBy: 64.
        17 to: 80 do: [:index | | word |
            word := #(3 8 14 16) inject: 0 into: [:mixed :lag | mixed bitXor: (schedule at: index - lag)].
            schedule at: index put: (self rotate: word left: 1)].
        ^schedule
    ]
]
