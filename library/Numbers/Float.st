Number subclass: Float [
    <comment: 'I am an IEEE 754 double. An exact number that meets me in arithmetic is first rounded to a Float, but a
        comparison between us is exact. I print as the shortest decimal that reads back as me.'>
    <category: 'Numbers'>
    <alias: #SmallFloat64>
    <alias: #BoxedFloat64>

    Float class >> readFrom: aStringOrStream [
        <category: 'instance creation'>
        ^(NumberParser on: aStringOrStream) nextFloat
    ]

    Float class >> readFrom: aStringOrStream ifFail: aBlock [
        <category: 'instance creation'>
        ^(NumberParser on: aStringOrStream) failBlock: aBlock; nextFloat
    ]

    Float class >> nearest: top over: bottom [
        "Answer the Float nearest to the quotient of two Integers, of which bottom is positive."
        <category: 'instance creation'>
        | shift dividend divisor quotient twiceRest |
        (top highBitOfMagnitude <= 53 and: [bottom highBit <= 53]) ifTrue: [^top asFloat / bottom asFloat].
        top < 0 ifTrue: [^(self nearest: top negated over: bottom) negated].
        "Scale the quotient to 53 bits, or to the fewer of a denormal, and round it to even."
        shift := 53 - top highBit + bottom highBit min: 1074.
        dividend := top bitShift: (shift max: 0).
        divisor := bottom bitShift: (shift negated max: 0).
        dividend >= (divisor bitShift: 53) ifTrue: [divisor := divisor + divisor. shift := shift - 1].
        quotient := dividend quo: divisor.
        twiceRest := dividend - (quotient * divisor) * 2.
        (twiceRest > divisor or: [twiceRest = divisor and: [quotient odd]]) ifTrue: [quotient := quotient + 1].
        ^quotient asFloat timesTwoPower: shift negated
    ]

    Float class >> fromIEEE64Bit: bits [
        <category: 'instance creation'>
        <runtime: 'float_from_bits' answers: #(Float)>
        ^self error: 'the bits of a Float must be an unsigned 64-bit integer'
    ]

    Float class >> fromIEEE32Bit: bits [
        <category: 'instance creation'>
        <runtime: 'float_from_single_bits' answers: #(Float)>
        ^self error: 'the bits of a single-precision Float must be an unsigned 32-bit integer'
    ]

    Float class >> fromIEEE64BitWord: bits [
        <category: 'instance creation'>
        ^self fromIEEE64Bit: bits
    ]

    Float class >> zero [
        <category: 'constants'>
        ^0.0
    ]

    Float class >> one [
        <category: 'constants'>
        ^1.0
    ]

    Float class >> negativeZero [
        <category: 'constants'>
        ^0.0 negated
    ]

    Float class >> infinity [
        <category: 'constants'>
        ^self fmax * 2.0
    ]

    Float class >> negativeInfinity [
        <category: 'constants'>
        ^self infinity negated
    ]

    Float class >> nan [
        "The sign of a computed NaN depends on the processor; abs clears it."
        <category: 'constants'>
        ^(self infinity * 0.0) abs
    ]

    Float class >> pi [
        <category: 'constants'>
        ^3.141592653589793
    ]

    Float class >> halfPi [
        <category: 'constants'>
        ^self pi / 2.0
    ]

    Float class >> twoPi [
        <category: 'constants'>
        ^self pi * 2.0
    ]

    Float class >> e [
        <category: 'constants'>
        ^2.718281828459045
    ]

    Float class >> epsilon [
        "Answer the distance from 1.0 to the next Float."
        <category: 'constants'>
        ^2.220446049250313e-16
    ]

    Float class >> machineEpsilon [
        <category: 'constants'>
        ^self epsilon
    ]

    Float class >> defaultComparisonPrecision [
        <category: 'constants'>
        ^0.0001
    ]

    Float class >> fmax [
        <category: 'constants'>
        ^1.7976931348623157e308
    ]

    Float class >> fmin [
        <category: 'constants'>
        ^self fminDenormalized
    ]

    Float class >> fminNormalized [
        <category: 'constants'>
        ^2.2250738585072014e-308
    ]

    Float class >> fminDenormalized [
        <category: 'constants'>
        ^5.0e-324
    ]

    Float class >> maxExactInteger [
        <category: 'constants'>
        ^1 bitShift: self precision
    ]

    Float class >> emax [
        <category: 'constants'>
        ^1023
    ]

    Float class >> emin [
        <category: 'constants'>
        ^-1022
    ]

    Float class >> precision [
        <category: 'constants'>
        ^53
    ]

    Float class >> radix [
        <category: 'constants'>
        ^2
    ]

    Float class >> denormalized [
        <category: 'constants'>
        ^true
    ]

    + aNumber [
        <category: 'arithmetic'>
        <primitive: 'add'>
        ^self plusOther: aNumber
    ]

    - aNumber [
        <category: 'arithmetic'>
        <primitive: 'subtract'>
        ^self minusOther: aNumber
    ]

    * aNumber [
        <category: 'arithmetic'>
        <primitive: 'multiply'>
        ^self timesOther: aNumber
    ]

    / aNumber [
        <category: 'arithmetic'>
        <primitive: 'divide'>
        ^self dividedByOther: aNumber
    ]

    abs [
        <category: 'arithmetic'>
        <primitive: 'floatAbs'>
    ]

    negated [
        <category: 'arithmetic'>
        <primitive: 'floatNegated'>
    ]

    timesTwoPower: anInteger [
        <category: 'arithmetic'>
        <runtime: 'float_times_two_power' answers: #(Float)>
        ^self * (2.0 raisedTo: anInteger)
    ]

    = anObject [
        <category: 'comparing'>
        <primitive: 'equal'>
        ^self equalsOther: anObject
    ]

    ~= anObject [
        <category: 'comparing'>
        <primitive: 'notEqual'>
        ^super ~= anObject
    ]

    < aNumber [
        <category: 'comparing'>
        <primitive: 'less'>
        ^self isBelowOther: aNumber
    ]

    <= aNumber [
        <category: 'comparing'>
        <primitive: 'lessOrEqual'>
        ^self isAtMostOther: aNumber
    ]

    > aNumber [
        <category: 'comparing'>
        <primitive: 'greater'>
        ^self isAboveOther: aNumber
    ]

    >= aNumber [
        <category: 'comparing'>
        <primitive: 'greaterOrEqual'>
        ^self isAtLeastOther: aNumber
    ]

    hash [
        "A whole Float has the hash of the Integer that it equals."
        <category: 'comparing'>
        <runtime: 'float_hash' answers: #(SmallInteger)>
    ]

    isFloat [
        <category: 'testing'>
        ^true
    ]

    isNaN [
        <category: 'testing'>
        ^self ~= self
    ]

    isInfinite [
        <category: 'testing'>
        ^self abs > Float fmax
    ]

    isFinite [
        <category: 'testing'>
        ^self abs <= Float fmax
    ]

    isZero [
        <category: 'testing'>
        ^self = 0.0
    ]

    isPowerOfTwo [
        <category: 'testing'>
        ^self isFinite and: [self significand = 1.0]
    ]

    isLiteral [
        <category: 'testing'>
        ^self isFinite
    ]

    signBit [
        <category: 'testing'>
        ^(1.0 primitiveCopySign: self) < 0.0 ifTrue: [1] ifFalse: [0]
    ]

    truncated [
        <category: 'rounding'>
        <primitive: 'truncated'>
        ^self truncatedToLargeInteger
    ]

    rounded [
        "Adding a half first would round some Floats twice."
        <category: 'rounding'>
        | whole |
        whole := self truncated.
        ^(self - whole) abs >= 0.5 ifTrue: [whole + self sign] ifFalse: [whole]
    ]

    integerPart [
        <category: 'rounding'>
        <primitive: 'math' function: 'trunc'>
    ]

    round: places [
        <category: 'rounding'>
        ^self isFinite ifTrue: [(self asExactFraction round: places) asFloat] ifFalse: [self]
    ]

    reduce [
        "Answer the Integer that I am close to, if there is one."
        <category: 'rounding'>
        ^(self isFinite and: [self closeTo: self rounded]) ifTrue: [self rounded] ifFalse: [self]
    ]

    exponent [
        "Answer the power of two of my leading bit, or -1 if I have none."
        <category: 'parts'>
        ^(self isFinite and: [self ~= 0.0]) ifTrue: [self primitiveExponent truncated] ifFalse: [-1]
    ]

    significand [
        <category: 'parts'>
        ^self timesTwoPower: self exponent negated
    ]

    significandAsInteger [
        <category: 'parts'>
        ^(self abs timesTwoPower: self lastPlace negated) truncated
    ]

    ulp [
        "Answer the worth of my last bit."
        <category: 'parts'>
        self isFinite ifFalse: [^self abs].
        ^self = 0.0 ifTrue: [Float fmin] ifFalse: [1.0 timesTwoPower: self lastPlace]
    ]

    successor [
        <category: 'parts'>
        ^self primitiveNextTowards: Float infinity
    ]

    predecessor [
        <category: 'parts'>
        ^self primitiveNextTowards: Float negativeInfinity
    ]

    asFloat [
        <category: 'converting'>
        ^self
    ]

    asExactFraction [
        <category: 'converting'>
        | significand zeros |
        self isFinite ifFalse: [^self notFinite].
        self = self integerPart ifTrue: [^self truncated].
        significand := self significandAsInteger * self sign.
        zeros := significand lowBit - 1.
        ^Fraction integer: (significand bitShift: zeros negated) over: 1 << (self lastPlace + zeros) negated
    ]

    asFraction [
        <category: 'converting'>
        ^self asExactFraction
    ]

    asApproximateFraction [
        "Answer the first convergent of my continued fraction that agrees with me to about ten digits."
        <category: 'converting'>
        ^self asApproximateFractionAtOrder: 0
    ]

    asApproximateFractionAtOrder: order [
        "The same, but with no more than order terms after the whole part, unless order is 0."
        <category: 'converting'>
        | exact rest previous current terms |
        exact := self asExactFraction.
        previous := #(1 0).
        current := {exact floor. 1}.
        rest := exact - exact floor.
        terms := 0.
        [rest abs * 10000000000 > (exact abs min: 1) and: [order = 0 or: [terms < order]]] whileTrue: [
            | term next |
            term := rest reciprocal floor.
            rest := rest reciprocal - term.
            next := current with: previous collect: [:latest :earlier | latest * term + earlier].
            previous := current.
            current := next.
            terms := terms + 1.
            (current first / current last - exact) abs * 10000000000 <= exact abs ifTrue: [rest := 0]].
        ^current first / current last
    ]

    asMinimalDecimalFraction [
        "Answer exactly the decimal that I print as."
        <category: 'converting'>
        self isFinite ifFalse: [^self notFinite].
        ^(NumberParser on: self decimalString) nextScaledDecimal asFraction
    ]

    asScaledDecimal [
        <category: 'converting'>
        ^self asScaledDecimal: 14
    ]

    asIEEE64BitWord [
        <category: 'converting'>
        <runtime: 'float_bits' answers: #(Integer)>
    ]

    asIEEE32BitWord [
        <category: 'converting'>
        <runtime: 'float_single_bits' answers: #(Integer)>
    ]

    basicAt: index [
        "Answer the upper or the lower half of my bits."
        <category: 'converting'>
        index = 1 ifTrue: [^self asIEEE64BitWord >> 32].
        ^index = 2 ifTrue: [self asIEEE64BitWord bitAnd: 16rFFFFFFFF] ifFalse: [self errorSubscriptBounds: index]
    ]

    printOn: aStream base: radix [
        <category: 'printing'>
        self isNaN ifTrue: [^aStream nextPutAll: 'Float nan'].
        self > Float fmax ifTrue: [^aStream nextPutAll: 'Float infinity'].
        self isInfinite ifTrue: [^aStream nextPutAll: 'Float infinity negated'].
        radix = 10 ifTrue: [^aStream nextPutAll: self decimalString].
        self signBit = 1 ifTrue: [aStream nextPut: $-].
        self abs printMagnitudeOn: aStream base: radix
    ]

    printOn: aStream showingDecimalPlaces: places [
        <category: 'printing'>
        self isFinite ifFalse: [^self printOn: aStream].
        super printOn: aStream showingDecimalPlaces: places
    ]

    printPaddedWith: aCharacter to: widths [
        "widths is the least number of places before the point and after it, written as in 3.2."
        <category: 'printing'>
        | parts sizes |
        self isFinite ifFalse: [^self printString].
        parts := self printString substrings: '.'.
        sizes := (widths asFloat printString substrings: '.') collect: [:each | each asInteger].
        ^(String new: (sizes first - parts first size max: 0) withAll: aCharacter), self printString,
            (String new: (sizes last - parts last size max: 0) withAll: aCharacter)
    ]

    hex [
        <category: 'printing'>
        ^self asIEEE64BitWord printPaddedWith: $0 to: 16 base: 16
    ]

    adapt: anObject andSend: selector [
        <category: 'coercing'>
        ^anObject adaptToFloat: self andSend: selector
    ]

    coerceRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: aNumber asFloat value: self
    ]

    compareRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^aNumber compareFloat: self for: selector do: [:mine :its | aBlock value: its value: mine]
    ]

    compareWithInteger: anInteger do: aBlock [
        <category: 'coercing'>
        | whole |
        self isFinite ifFalse: [^aBlock value: self value: 0.0].
        whole := self truncated.
        ^whole = anInteger
            ifTrue: [aBlock value: self fractionPart value: 0.0]
            ifFalse: [aBlock value: whole value: anInteger]
    ]

    compareWithFraction: aFraction do: aBlock [
        <category: 'coercing'>
        self isFinite ifFalse: [^aBlock value: self value: 0.0].
        ^aBlock value: self asExactFraction value: aFraction
    ]

    plusOther: aNumber [
        <category: 'coercing'>
        ^aNumber coerceFloat: self for: #+ do: [:a :b | a + b]
    ]

    minusOther: aNumber [
        <category: 'coercing'>
        ^aNumber coerceFloat: self for: #- do: [:a :b | a - b]
    ]

    timesOther: aNumber [
        <category: 'coercing'>
        ^aNumber coerceFloat: self for: #* do: [:a :b | a * b]
    ]

    dividedByOther: aNumber [
        <category: 'coercing'>
        (aNumber isNumber and: [aNumber isZero]) ifTrue: [^self zeroDivide].
        ^aNumber coerceFloat: self for: #/ do: [:a :b | a / b]
    ]

    equalsOther: anObject [
        <category: 'coercing'>
        ^anObject isNumber and: [anObject compareFloat: self for: #= do: [:a :b | a = b]]
    ]

    isBelowOther: aNumber [
        <category: 'coercing'>
        ^aNumber compareFloat: self for: #< do: [:a :b | a < b]
    ]

    isAtMostOther: aNumber [
        <category: 'coercing'>
        ^aNumber compareFloat: self for: #<= do: [:a :b | a <= b]
    ]

    isAboveOther: aNumber [
        <category: 'coercing'>
        ^aNumber compareFloat: self for: #> do: [:a :b | a > b]
    ]

    isAtLeastOther: aNumber [
        <category: 'coercing'>
        ^aNumber compareFloat: self for: #>= do: [:a :b | a >= b]
    ]

    reciprocalLogBase2 [
        <category: 'accessing'>
        ^2 ln / self ln
    ]

    lastPlace [
        "Answer the power of two of my last bit."
        <category: 'private'>
        ^(self exponent max: Float emin) - 52
    ]

    truncatedToLargeInteger [
        <category: 'private'>
        <runtime: 'float_truncated' answers: #(Integer)>
        ^self notFinite
    ]

    notFinite [
        <category: 'private'>
        ^ArithmeticError signal: 'an infinity or NaN has no exact value'
    ]

    decimalString [
        "I am finite."
        <category: 'private'>
        <runtime: 'float_print_string' answers: #(String)>
        ^self notFinite
    ]

    printMagnitudeOn: aStream base: radix [
        "Print, without an exponent, the fewest places that read back as me."
        <category: 'private'>
        | exact unit places digits |
        exact := self asExactFraction.
        unit := radix.
        places := 1.
        [digits := (exact * unit) rounded. (digits / unit) asFloat = self]
            whileFalse: [unit := unit * radix. places := places + 1].
        digits // unit printOn: aStream base: radix.
        aStream nextPut: $..
        digits \\ unit printOn: aStream base: radix nDigits: places
    ]

    primitiveExponent [
        <category: 'private'>
        <primitive: 'math' function: 'logb'>
    ]

    primitiveCopySign: aFloat [
        <category: 'private'>
        <primitive: 'math' function: 'copysign'>
        ^self primitiveCopySign: aFloat asFloat
    ]

    primitiveNextTowards: aFloat [
        <category: 'private'>
        <primitive: 'math' function: 'nextafter'>
        ^self primitiveNextTowards: aFloat asFloat
    ]
]
