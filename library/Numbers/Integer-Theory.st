"Divisors, primes, counting and modular arithmetic."

Integer extend [
    gcd: anInteger [
        <category: 'divisors'>
        <runtime: 'integer_gcd' answers: #(Integer)>
        ^self refuse: anInteger for: #gcd:
    ]

    lcm: anInteger [
        <category: 'divisors'>
        (self = 0 or: [anInteger = 0]) ifTrue: [^0].
        ^((self quo: (self gcd: anInteger)) * anInteger) abs
    ]

    factorial [
        <category: 'counting'>
        self < 0 ifTrue: [^DomainError signal: 'a negative integer has no factorial'].
        self > 50000000 ifTrue: [^self tooLarge].
        ^1 productUpTo: self
    ]

    take: count [
        "Answer the number of ways to choose count things from me."
        <category: 'counting'>
        | fewer |
        (count between: 0 and: self) ifFalse: [^0].
        fewer := count min: self - count.
        ^(self - fewer + 1 productUpTo: self) quo: fewer factorial
    ]

    numberOfCombinationsTaken: count [
        <category: 'counting'>
        ^self take: count
    ]

    productUpTo: last [
        "Halving the range keeps the factors alike in size, which is where multiplication is fastest."
        <category: 'counting'>
        | middle product |
        last - self < 8 ifTrue: [
            product := 1.
            self to: last do: [:each | product := product * each].
            ^product].
        middle := self + last // 2.
        ^(self productUpTo: middle) * (middle + 1 productUpTo: last)
    ]

    raisedTo: exponent modulo: modulus [
        <category: 'modular arithmetic'>
        | base power |
        exponent < 0 ifTrue: [^(self reciprocalModulo: modulus) raisedTo: exponent negated modulo: modulus].
        base := self \\ modulus.
        power := 1 \\ modulus.
        exponent highBit to: 1 by: -1 do: [:bit |
            power := power * power \\ modulus.
            (exponent bitAt: bit) = 1 ifTrue: [power := power * base \\ modulus]].
        ^power
    ]

    raisedToInteger: exponent modulo: modulus [
        <category: 'modular arithmetic'>
        ^self raisedTo: exponent modulo: modulus
    ]

    reciprocalModulo: modulus [
        "Euclid's algorithm, keeping each remainder as a multiple of me."
        <category: 'modular arithmetic'>
        | remainder nextRemainder multiple nextMultiple |
        remainder := modulus.
        nextRemainder := self \\ modulus.
        multiple := 0.
        nextMultiple := 1.
        [nextRemainder = 0] whileFalse: [
            | quotient |
            quotient := remainder // nextRemainder.
            nextRemainder := remainder - (quotient * (remainder := nextRemainder)).
            nextMultiple := multiple - (quotient * (multiple := nextMultiple))].
        remainder = 1 ifFalse: [^DomainError signal: 'the number has no inverse for that modulus'].
        ^multiple \\ modulus
    ]

    Integer class >> primesUpTo: limit [
        "Answer an Array of the primes below limit."
        <category: 'primes'>
        ^Array streamContents: [:stream | self primesUpTo: limit do: [:prime | stream nextPut: prime]]
    ]

    Integer class >> primesUpTo: limit do: aBlock [
        <category: 'primes'>
        | last crossedOut |
        last := limit ceiling - 1 max: 0.
        crossedOut := ByteArray new: last.
        2 to: last do: [:candidate |
            (crossedOut at: candidate) = 0 ifTrue: [
                aBlock value: candidate.
                candidate * candidate to: last by: candidate do: [:multiple | crossedOut at: multiple put: 1]]]
    ]

    isPrime [
        "Large numbers get the Miller-Rabin test, which these witnesses make exact below 3 * 10^24."
        <category: 'primes'>
        | witnesses |
        self < 2 ifTrue: [^false].
        witnesses := #(2 3 5 7 11 13 17 19 23 29 31 37 41).
        witnesses do: [:prime | self \\ prime = 0 ifTrue: [^self = prime]].
        self > 16r3FFFFFF ifTrue: [^witnesses allSatisfy: [:each | self looksPrimeTo: each]].
        43 to: self asFloat sqrt truncated by: 2 do: [:divisor | self \\ divisor = 0 ifTrue: [^false]].
        ^true
    ]

    isProbablyPrime [
        <category: 'primes'>
        ^self isPrime
    ]

    nextPrime [
        <category: 'primes'>
        | candidate |
        candidate := self + 1 max: 2.
        [candidate isPrime] whileFalse: [candidate := candidate + 1].
        ^candidate
    ]

    looksPrimeTo: witness [
        <category: 'primes'>
        | twos power |
        twos := (self - 1) lowBit - 1.
        power := witness raisedTo: (self - 1 bitShift: twos negated) modulo: self.
        power = 1 ifTrue: [^true].
        twos timesRepeat: [
            power = (self - 1) ifTrue: [^true].
            power := power * power \\ self].
        ^false
    ]

    primeFactors [
        "Answer them in order, each as often as it divides me."
        <category: 'mathematical functions'>
        ^Array streamContents: [:stream | self primeFactorsOn: stream]
    ]

    primeFactorsOn: aStream [
        <category: 'mathematical functions'>
        | rest divisor |
        rest := self abs.
        divisor := 2.
        [divisor * divisor <= rest] whileTrue: [
            rest \\ divisor = 0
                ifTrue: [aStream nextPut: divisor. rest := rest // divisor]
                ifFalse: [divisor := divisor + 1]].
        rest > 1 ifTrue: [aStream nextPut: rest]
    ]
]
