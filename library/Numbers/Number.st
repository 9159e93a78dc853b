Magnitude subclass: Number [
    <comment: 'I am the protocol that all numbers share. Integers, Fractions and ScaledDecimals are rational and exact;
        Floats are not. An operator that cannot handle its argument asks the argument to bring the two to a common kind,
        with coerceRational:for:do: or coerceFloat:for:do:, and to evaluate a block that tries again. Comparisons use
        compareRational:for:do: and compareFloat:for:do:, which never round. Any other object takes part in arithmetic
        by defining adaptToNumber:andSend:.'>
    <category: 'Numbers'>

    Number class >> zero [
        <category: 'constants'>
        ^0
    ]

    Number class >> one [
        <category: 'constants'>
        ^1
    ]

    Number class >> readFrom: aStringOrStream [
        "Answer the number at the start of the text, in the syntax of a literal."
        <category: 'reading'>
        ^(NumberParser on: aStringOrStream) nextNumber
    ]

    Number class >> readFrom: aStringOrStream base: radix [
        <category: 'reading'>
        ^(NumberParser on: aStringOrStream) nextNumberBase: radix
    ]

    Number class >> readFrom: aStringOrStream ifFail: aBlock [
        <category: 'reading'>
        ^(NumberParser on: aStringOrStream) failBlock: aBlock; nextNumber
    ]

    Number class >> new [
        <category: 'instance creation'>
        (self == Number or: [self == Integer]) ifTrue: [^self error: self name, ' is abstract'].
        ^super new
    ]

    Number class >> squeezeNumberOutOfString: aString [
        <category: 'instance creation'>
        ^NumberParser squeezeNumberOutOfString: aString
    ]

    + aNumber [
        <category: 'arithmetic'>
        ^self subclassResponsibility
    ]

    - aNumber [
        <category: 'arithmetic'>
        ^self subclassResponsibility
    ]

    * aNumber [
        <category: 'arithmetic'>
        ^self subclassResponsibility
    ]

    / aNumber [
        <category: 'arithmetic'>
        ^self subclassResponsibility
    ]

    // aNumber [
        "Answer the quotient, rounded towards negative infinity."
        <category: 'arithmetic'>
        ^(self / aNumber) floor
    ]

    \\ aNumber [
        "Answer the remainder of //, which has the sign of aNumber."
        <category: 'arithmetic'>
        ^self - (self // aNumber * aNumber)
    ]

    % aNumber [
        <category: 'arithmetic'>
        ^self \\ aNumber
    ]

    quo: aNumber [
        "Answer the quotient, rounded towards zero."
        <category: 'arithmetic'>
        ^(self / aNumber) truncated
    ]

    rem: aNumber [
        "Answer the remainder of quo:, which has my sign."
        <category: 'arithmetic'>
        ^self - ((self quo: aNumber) * aNumber)
    ]

    abs [
        <category: 'arithmetic'>
        ^self < 0 ifTrue: [self negated] ifFalse: [self]
    ]

    negated [
        <category: 'arithmetic'>
        ^0 - self
    ]

    reciprocal [
        <category: 'arithmetic'>
        ^1 / self
    ]

    squared [
        <category: 'arithmetic'>
        ^self * self
    ]

    cubed [
        <category: 'arithmetic'>
        ^self * self * self
    ]

    percent [
        <category: 'arithmetic'>
        ^self / 100
    ]

    sign [
        <category: 'testing'>
        self > 0 ifTrue: [^1].
        ^self < 0 ifTrue: [-1] ifFalse: [0]
    ]

    signBit [
        <category: 'testing'>
        ^self < 0 ifTrue: [1] ifFalse: [0]
    ]

    sign: aNumber [
        "Answer my magnitude with the sign of aNumber."
        <category: 'arithmetic'>
        ^aNumber copySignTo: self
    ]

    copySignTo: aNumber [
        <category: 'arithmetic'>
        ^self signBit = 0 ifTrue: [aNumber abs] ifFalse: [aNumber abs negated]
    ]

    interpolateTo: end at: fraction [
        <category: 'arithmetic'>
        ^self + (end - self * fraction)
    ]

    isNumber [
        <category: 'testing'>
        ^true
    ]

    isZero [
        <category: 'testing'>
        ^self = 0
    ]

    isNotZero [
        <category: 'testing'>
        ^self isZero not
    ]

    positive [
        <category: 'testing'>
        ^self >= 0
    ]

    negative [
        <category: 'testing'>
        ^self < 0
    ]

    strictlyPositive [
        <category: 'testing'>
        ^self > 0
    ]

    even [
        <category: 'testing'>
        ^self \\ 2 = 0
    ]

    odd [
        <category: 'testing'>
        ^self even not
    ]

    isDivisibleBy: aNumber [
        <category: 'testing'>
        ^aNumber isInteger and: [aNumber ~= 0 and: [self \\ aNumber = 0]]
    ]

    isNaN [
        <category: 'testing'>
        ^false
    ]

    isInfinite [
        <category: 'testing'>
        ^false
    ]

    isFinite [
        <category: 'testing'>
        ^true
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^true
    ]

    closeTo: aNumber precision: tolerance [
        "Answer whether we differ by no more than tolerance, absolutely or in proportion to the larger."
        <category: 'comparing'>
        | difference |
        aNumber isNumber ifFalse: [^false].
        self = aNumber ifTrue: [^true].
        (self isFinite and: [aNumber isFinite]) ifFalse: [^false].
        difference := (self - aNumber) abs.
        ^difference <= tolerance or: [difference / (self abs max: aNumber abs) <= tolerance]
    ]

    truncated [
        "Answer the nearest Integer towards zero."
        <category: 'rounding'>
        ^self quo: 1
    ]

    floor [
        <category: 'rounding'>
        | whole |
        whole := self truncated.
        ^self < whole ifTrue: [whole - 1] ifFalse: [whole]
    ]

    ceiling [
        <category: 'rounding'>
        | whole |
        whole := self truncated.
        ^self > whole ifTrue: [whole + 1] ifFalse: [whole]
    ]

    rounded [
        "Answer the nearest Integer; a half goes away from zero."
        <category: 'rounding'>
        ^(self + self + self sign) truncated quo: 2
    ]

    integerPart [
        <category: 'rounding'>
        ^self truncated
    ]

    fractionPart [
        <category: 'rounding'>
        ^self - self integerPart
    ]

    round: places [
        "Answer the nearest number that has so many decimal places."
        <category: 'rounding'>
        ^self roundTo: (10 raisedToInteger: places negated)
    ]

    roundTo: quantum [
        <category: 'rounding'>
        ^(self / quantum) rounded * quantum
    ]

    roundUpTo: quantum [
        <category: 'rounding'>
        ^(self / quantum) ceiling * quantum
    ]

    roundDownTo: quantum [
        <category: 'rounding'>
        ^(self / quantum) floor * quantum
    ]

    truncateTo: quantum [
        <category: 'rounding'>
        ^(self quo: quantum) * quantum
    ]

    reduce [
        <category: 'rounding'>
        ^self
    ]

    asLargerPowerOfTwo [
        <category: 'rounding'>
        | smaller |
        smaller := self asSmallerPowerOfTwo.
        ^smaller = self ifTrue: [smaller] ifFalse: [smaller * 2]
    ]

    asSmallerPowerOfTwo [
        <category: 'rounding'>
        ^2 raisedToInteger: (self floorLog: 2)
    ]

    asPowerOfTwo [
        <category: 'rounding'>
        ^self asSmallerPowerOfTwo
    ]

    asNumber [
        <category: 'converting'>
        ^self
    ]

    asInteger [
        <category: 'converting'>
        ^self truncated
    ]

    asFloat [
        <category: 'converting'>
        ^self subclassResponsibility
    ]

    asFloatD [
        <category: 'converting'>
        ^self asFloat
    ]

    asFloatE [
        <category: 'converting'>
        ^self asFloat
    ]

    asFloatQ [
        <category: 'converting'>
        ^self asFloat
    ]

    asExactFraction [
        <category: 'converting'>
        ^self asFraction
    ]

    asTrueFraction [
        <category: 'converting'>
        ^self asExactFraction
    ]

    asScaledDecimal [
        <category: 'converting'>
        ^self asScaledDecimal: 8
    ]

    asScaledDecimal: places [
        <category: 'converting'>
        ^ScaledDecimal newFromNumber: self scale: places
    ]

    asSmallAngleDegrees [
        "Answer the same angle, above -180 and up to 180."
        <category: 'converting'>
        ^180 - (180 - self \\ 360)
    ]

    asSmallPositiveDegrees [
        <category: 'converting'>
        ^self \\ 360
    ]

    to: stop [
        <category: 'intervals'>
        ^Interval from: self to: stop by: 1
    ]

    to: stop by: step [
        <category: 'intervals'>
        ^Interval from: self to: stop by: step
    ]

    to: stop do: aBlock [
        <category: 'intervals'>
        | each |
        each := self.
        [each <= stop] whileTrue: [aBlock value: each. each := each + 1]
    ]

    to: stop by: step do: aBlock [
        <category: 'intervals'>
        | each |
        step = 0 ifTrue: [^self error: 'step must be non-zero'].
        each := self.
        step < 0
            ifTrue: [[each >= stop] whileTrue: [aBlock value: each. each := each + step]]
            ifFalse: [[each <= stop] whileTrue: [aBlock value: each. each := each + step]]
    ]

    to: stop collect: aBlock [
        <category: 'intervals'>
        ^(self to: stop) collect: aBlock
    ]

    printOn: aStream [
        <category: 'printing'>
        self printOn: aStream base: 10
    ]

    printOn: aStream base: radix [
        <category: 'printing'>
        self subclassResponsibility
    ]

    printString: radix [
        <category: 'printing'>
        ^self printStringBase: radix
    ]

    printStringBase: radix [
        <category: 'printing'>
        ^String streamContents: [:stream | self printOn: stream base: radix]
    ]

    printOn: aStream showingDecimalPlaces: places [
        "Print my value, rounded to exactly so many decimal places."
        <category: 'printing'>
        | unit units |
        places <= 0 ifTrue: [^self rounded printOn: aStream].
        unit := 10 raisedToInteger: places.
        units := (self asExactFraction * unit) rounded.
        units < 0 ifTrue: [aStream nextPut: $-].
        units abs // unit printOn: aStream.
        aStream nextPut: $..
        units abs \\ unit printOn: aStream base: 10 nDigits: places
    ]

    printShowingDecimalPlaces: places [
        <category: 'printing'>
        ^String streamContents: [:stream | self printOn: stream showingDecimalPlaces: places]
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    storeOn: aStream base: radix [
        <category: 'printing'>
        self signBit = 1 ifTrue: [aStream nextPut: $-].
        radix = 10 ifFalse: [aStream print: radix; nextPut: $r].
        self abs printOn: aStream base: radix
    ]

    storeStringBase: radix [
        <category: 'printing'>
        ^String streamContents: [:stream | self storeOn: stream base: radix]
    ]

    adapt: anObject andSend: selector [
        "Leave an operation to an argument that is none of the library's numbers."
        <category: 'coercing'>
        ^anObject adaptToNumber: self andSend: selector
    ]

    adapt: anObject andCompare: selector [
        <category: 'coercing'>
        ^anObject adaptToNumber: self andCompare: selector
    ]

    adaptToFloat: aFloat andSend: selector [
        "A program's own kind of Number becomes a Float when it meets one, unless it says otherwise."
        <category: 'coercing'>
        ^aFloat perform: selector with: self asFloat
    ]

    adaptToFraction: aFraction andSend: selector [
        "A program's own kind of Number may pass the operation on to one of the library's."
        <category: 'coercing'>
        ^(self isFraction or: [self isScaledDecimal or: [self isFloat]])
            ifTrue: [aFraction perform: selector with: self]
            ifFalse: [super adaptToFraction: aFraction andSend: selector]
    ]

    zeroDivide [
        <category: 'private'>
        ^ZeroDivide signalWithDividend: self
    ]
]
