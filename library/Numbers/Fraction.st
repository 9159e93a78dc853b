Number subclass: Fraction [
    | numerator denominator |
    <comment: 'I am the exact quotient of two Integers. Arithmetic answers me in lowest terms with a denominator above
        1, or answers an Integer.'>
    <category: 'Numbers'>

    Fraction class >> numerator: top denominator: bottom [
        "Answer the Fraction as given, but for its sign; reduced brings it to lowest terms."
        <category: 'instance creation'>
        ^self basicNew setNumerator: top denominator: bottom
    ]

    Fraction class >> integer: top over: bottom [
        "The same for two Integers, which spares arithmetic the conversions."
        <category: 'private'>
        ^self basicNew setInteger: top over: bottom
    ]

    Fraction class >> coprime: top over: bottom [
        "Answer the quotient of two Integers with no common factor."
        <category: 'instance creation'>
        bottom = 1 ifTrue: [^top].
        bottom = -1 ifTrue: [^top negated].
        ^self integer: top over: bottom
    ]

    Fraction class >> readFrom: aStringOrStream [
        "Read one such as 3/4, whose denominator may be left out."
        <category: 'instance creation'>
        | stream top |
        stream := aStringOrStream isString ifTrue: [aStringOrStream readStream] ifFalse: [aStringOrStream].
        top := (Number readFrom: stream) asFraction.
        ^(stream peekFor: $/) ifTrue: [top / (Number readFrom: stream) asFraction] ifFalse: [top]
    ]

    numerator [
        <category: 'accessing'>
        ^numerator
    ]

    denominator [
        <category: 'accessing'>
        ^denominator
    ]

    + aNumber [
        <category: 'arithmetic'>
        aNumber isFraction ifFalse: [^aNumber coerceRational: self for: #+ do: [:a :b | a + b]].
        ^self plus: aNumber numerator over: aNumber denominator
    ]

    - aNumber [
        <category: 'arithmetic'>
        aNumber isFraction ifFalse: [^aNumber coerceRational: self for: #- do: [:a :b | a - b]].
        ^self plus: aNumber numerator negated over: aNumber denominator
    ]

    * aNumber [
        <category: 'arithmetic'>
        aNumber isFraction ifFalse: [^aNumber coerceRational: self for: #* do: [:a :b | a * b]].
        ^self times: aNumber numerator over: aNumber denominator
    ]

    / aNumber [
        <category: 'arithmetic'>
        aNumber isFraction ifFalse: [^aNumber coerceRational: self for: #/ do: [:a :b | a / b]].
        aNumber numerator = 0 ifTrue: [^self zeroDivide].
        ^self times: aNumber denominator over: aNumber numerator
    ]

    negated [
        <category: 'arithmetic'>
        ^Fraction integer: numerator negated over: denominator
    ]

    reciprocal [
        <category: 'arithmetic'>
        ^Fraction coprime: denominator over: numerator
    ]

    reduced [
        <category: 'arithmetic'>
        | common |
        common := numerator gcd: denominator.
        ^Fraction coprime: (numerator quo: common) over: (denominator quo: common)
    ]

    squared [
        <category: 'powers'>
        ^Fraction coprime: numerator squared over: denominator squared
    ]

    raisedToInteger: exponent [
        <category: 'powers'>
        exponent < 0 ifTrue: [^self reciprocal raisedToInteger: exponent negated].
        ^Fraction coprime: (numerator raisedToInteger: exponent) over: (denominator raisedToInteger: exponent)
    ]

    asPowerOf: base [
        "An odd root of a negative number is real, and the root of an exact power is exact."
        <category: 'powers'>
        | root |
        (base < 0 or: [base isFraction]) ifFalse: [^self floatPowerOf: base].
        root := base nthRoot: denominator.
        root isFraction ifTrue: [^root raisedToInteger: numerator].
        ^(self floatPowerOf: base abs) * (base sign raisedToInteger: numerator)
    ]

    sqrt [
        <category: 'powers'>
        ^(self exactRoot: 2) ifNil: [super sqrt]
    ]

    nthRoot: degree [
        <category: 'powers'>
        ^(self exactRoot: degree) ifNil: [super nthRoot: degree]
    ]

    ln [
        <category: 'logarithms'>
        ^self isWithinFloatRange ifTrue: [super ln] ifFalse: [numerator ln - denominator ln]
    ]

    log [
        <category: 'logarithms'>
        ^self isWithinFloatRange ifTrue: [super log] ifFalse: [numerator log - denominator log]
    ]

    log2 [
        <category: 'logarithms'>
        ^self isWithinFloatRange ifTrue: [super log2] ifFalse: [numerator log2 - denominator log2]
    ]

    = anObject [
        <category: 'comparing'>
        anObject isNumber ifFalse: [^false].
        anObject isFraction ifFalse: [^anObject compareRational: self for: #= do: [:a :b | a = b]].
        ^numerator * anObject denominator = (anObject numerator * denominator)
    ]

    < aNumber [
        <category: 'comparing'>
        aNumber isFraction ifFalse: [^aNumber compareRational: self for: #< do: [:a :b | a < b]].
        ^numerator * aNumber denominator < (aNumber numerator * denominator)
    ]

    <= aNumber [
        <category: 'comparing'>
        aNumber isFraction ifFalse: [^aNumber compareRational: self for: #<= do: [:a :b | a <= b]].
        ^numerator * aNumber denominator <= (aNumber numerator * denominator)
    ]

    > aNumber [
        <category: 'comparing'>
        aNumber isFraction ifFalse: [^aNumber compareRational: self for: #> do: [:a :b | a > b]].
        ^numerator * aNumber denominator > (aNumber numerator * denominator)
    ]

    >= aNumber [
        <category: 'comparing'>
        aNumber isFraction ifFalse: [^aNumber compareRational: self for: #>= do: [:a :b | a >= b]].
        ^numerator * aNumber denominator >= (aNumber numerator * denominator)
    ]

    hash [
        "Only a power of two below the line can make me equal to a Float."
        <category: 'comparing'>
        | lowest |
        lowest := self reduced.
        lowest isInteger ifTrue: [^lowest hash].
        (lowest denominator isPowerOfTwo and: [self = self asFloat]) ifTrue: [^self asFloat hash].
        ^lowest numerator hashMultiply bitXor: lowest denominator hash
    ]

    isFraction [
        <category: 'testing'>
        ^true
    ]

    isPowerOfTwo [
        <category: 'testing'>
        ^numerator = 1 and: [denominator isPowerOfTwo]
    ]

    sign [
        <category: 'testing'>
        ^numerator sign
    ]

    truncated [
        <category: 'rounding'>
        ^numerator quo: denominator
    ]

    rounded [
        <category: 'rounding'>
        ^numerator * 2 + (numerator sign * denominator) quo: denominator * 2
    ]

    asFraction [
        <category: 'converting'>
        ^self
    ]

    asScaledDecimal [
        "Use as many places as my decimal has, if it ends."
        <category: 'converting'>
        | twos fives |
        twos := denominator lowBit - 1.
        fives := ((denominator bitShift: twos negated) log: 5) rounded.
        ^(5 raisedToInteger: fives) << twos = denominator
            ifTrue: [self asScaledDecimal: (twos max: fives)]
            ifFalse: [super asScaledDecimal]
    ]

    asFloat [
        <category: 'converting'>
        ^Float nearest: numerator over: denominator
    ]

    printOn: aStream base: radix [
        <category: 'printing'>
        aStream nextPut: $(.
        numerator printOn: aStream base: radix.
        aStream nextPut: $/.
        denominator printOn: aStream base: radix.
        aStream nextPut: $)
    ]

    storeOn: aStream base: radix [
        <category: 'printing'>
        aStream nextPut: $(.
        numerator storeOn: aStream base: radix.
        aStream nextPut: $/.
        denominator storeOn: aStream base: radix.
        aStream nextPut: $)
    ]

    adapt: anObject andSend: selector [
        <category: 'coercing'>
        ^anObject adaptToFraction: self andSend: selector
    ]

    adapt: anObject andCompare: selector [
        <category: 'coercing'>
        ^anObject adaptToFraction: self andCompare: selector
    ]

    coerceRational: anInteger for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: (Fraction integer: anInteger over: 1) value: self
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: aFloat value: self asFloat
    ]

    compareRational: anInteger for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: anInteger * denominator value: numerator
    ]

    compareFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^aFloat compareWithFraction: self do: aBlock
    ]

    setNumerator: top denominator: bottom [
        <category: 'private'>
        self setInteger: top asInteger over: bottom asInteger
    ]

    setInteger: top over: bottom [
        <category: 'private'>
        bottom = 0 ifTrue: [^top zeroDivide].
        bottom < 0
            ifTrue: [numerator := top negated. denominator := bottom negated]
            ifFalse: [numerator := top. denominator := bottom]
    ]

    plus: top over: bottom [
        "Only a factor that the denominators share can cancel, which keeps both greatest common divisors small."
        <category: 'private'>
        | shared sum cancelled |
        shared := denominator gcd: bottom.
        sum := numerator * (bottom quo: shared) + (top * (denominator quo: shared)).
        sum = 0 ifTrue: [^0].
        cancelled := sum gcd: shared.
        ^Fraction coprime: (sum quo: cancelled) over: (denominator quo: shared) * (bottom quo: cancelled)
    ]

    times: top over: bottom [
        <category: 'private'>
        | falling rising |
        falling := numerator gcd: bottom.
        rising := top gcd: denominator.
        ^Fraction
            coprime: (numerator quo: falling) * (top quo: rising)
            over: (denominator quo: rising) * (bottom quo: falling)
    ]

    exactRoot: degree [
        "Answer nil unless that root of me is rational."
        <category: 'private'>
        | top bottom |
        top := (numerator exactRoot: degree) ifNil: [^nil].
        bottom := (denominator exactRoot: degree) ifNil: [^nil].
        ^Fraction coprime: top over: bottom
    ]

    isWithinFloatRange [
        <category: 'private'>
        ^(numerator highBitOfMagnitude - denominator highBit) abs < 1000
    ]
]
