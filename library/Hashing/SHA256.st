HashFunction subclass: SHA256 [
    RoundConstants := nil.
    <comment: 'I am the 256-bit digest of FIPS 180-4.'>
    <category: 'Hashing'>

    initialState [
        <category: 'private'>
        ^#(16r6A09E667 16rBB67AE85 16r3C6EF372 16rA54FF53A 16r510E527F 16r9B05688C 16r1F83D9AB 16r5BE0CD19)
    ]

    mix: words into: state [
        <category: 'private'>
        | a b c d e f g h |
        a := state first. b := state second. c := state third. d := state fourth.
        e := state fifth. f := state sixth. g := state seventh. h := state eighth.
        (self scheduleOf: words) with: self roundConstants do: [:word :constant | | first second |
            first := h + (self rotations: 6 and: 11 and: 25 of: e) + (self where: e choose: f else: g) + constant + word.
            second := (self rotations: 2 and: 13 and: 22 of: a) + (self majorityOf: a and: b and: c).
            h := g. g := f. f := e. e := self wrap: d + first.
            d := c. c := b. b := a. a := self wrap: first + second].
        ^{a. b. c. d. e. f. g. h}
    ]

    scheduleOf: words [
        <category: 'private'>
        | schedule |
        schedule := words grownBy: 48.
        17 to: 64 do: [:index | | early late |
            early := schedule at: index - 15.
            late := schedule at: index - 2.
            schedule at: index put: (self wrap: (schedule at: index - 16) + (schedule at: index - 7)
                + ((self rotations: 7 and: 18 of: early) bitXor: (early bitShift: -3))
                + ((self rotations: 17 and: 19 of: late) bitXor: (late bitShift: -10)))].
        ^schedule
    ]

    rotations: first and: second of: word [
        "Answer the exclusive or of word rotated right by each count."
        <category: 'private'>
        ^(self rotate: word left: 32 - first) bitXor: (self rotate: word left: 32 - second)
    ]

    rotations: first and: second and: third of: word [
        <category: 'private'>
        ^(self rotations: first and: second of: word) bitXor: (self rotate: word left: 32 - third)
    ]

    roundConstants [
        "Answer the first 32 bits after the point of the cube roots of the first 64 primes."
        <category: 'private'>
        ^RoundConstants ifNil: [
            RoundConstants := (Integer primesUpTo: 312) collect: [:each | self wrap: (each << 96 nthRootTruncated: 3)]]
    ]
]
