Number subclass: ScaledDecimal [
    | numerator denominator scale |
    <comment: 'I am an exact rational number that prints with a fixed number of decimal places, my scale, as in 3.14s2.
        Arithmetic on me never rounds.'>
    <category: 'Numbers'>

    ScaledDecimal class >> newFromNumber: aNumber scale: places [
        <category: 'instance creation'>
        ^self basicNew setValue: aNumber asExactFraction scale: places
    ]

    ScaledDecimal class >> readFrom: aStringOrStream [
        <category: 'instance creation'>
        ^(NumberParser on: aStringOrStream) nextScaledDecimal
    ]

    ScaledDecimal class >> zero [
        <category: 'constants'>
        ^0s0
    ]

    ScaledDecimal class >> one [
        <category: 'constants'>
        ^1s0
    ]

    numerator [
        <category: 'accessing'>
        ^numerator
    ]

    denominator [
        <category: 'accessing'>
        ^denominator
    ]

    scale [
        <category: 'accessing'>
        ^scale
    ]

    + aNumber [
        <category: 'arithmetic'>
        (self mixesWith: aNumber) ifFalse: [^aNumber coerceRational: self for: #+ do: [:a :b | a + b]].
        ^self asFraction + aNumber asFraction asScaledDecimal: (scale max: (self scaleOf: aNumber))
    ]

    - aNumber [
        <category: 'arithmetic'>
        (self mixesWith: aNumber) ifFalse: [^aNumber coerceRational: self for: #- do: [:a :b | a - b]].
        ^self asFraction - aNumber asFraction asScaledDecimal: (scale max: (self scaleOf: aNumber))
    ]

    * aNumber [
        <category: 'arithmetic'>
        (self mixesWith: aNumber) ifFalse: [^aNumber coerceRational: self for: #* do: [:a :b | a * b]].
        ^self asFraction * aNumber asFraction asScaledDecimal: scale + (self scaleOf: aNumber)
    ]

    / aNumber [
        <category: 'arithmetic'>
        (self mixesWith: aNumber) ifFalse: [^aNumber coerceRational: self for: #/ do: [:a :b | a / b]].
        aNumber numerator = 0 ifTrue: [^self zeroDivide].
        ^self asFraction / aNumber asFraction asScaledDecimal: (scale max: (self scaleOf: aNumber))
    ]

    raisedToInteger: exponent [
        <category: 'powers'>
        ^(self asFraction raisedToInteger: exponent) asScaledDecimal: scale
    ]

    sqrt [
        <category: 'powers'>
        ^self nthRoot: 2
    ]

    nthRoot: degree [
        <category: 'powers'>
        | root |
        root := degree = 2 ifTrue: [self asFraction sqrt] ifFalse: [self asFraction nthRoot: degree].
        ^root isFloat ifTrue: [root] ifFalse: [root asScaledDecimal: scale]
    ]

    = anObject [
        <category: 'comparing'>
        ^self asFraction = anObject
    ]

    < aNumber [
        <category: 'comparing'>
        ^self asFraction < aNumber
    ]

    <= aNumber [
        <category: 'comparing'>
        ^self asFraction <= aNumber
    ]

    > aNumber [
        <category: 'comparing'>
        ^self asFraction > aNumber
    ]

    >= aNumber [
        <category: 'comparing'>
        ^self asFraction >= aNumber
    ]

    hash [
        <category: 'comparing'>
        ^self asFraction hash
    ]

    isScaledDecimal [
        <category: 'testing'>
        ^true
    ]

    isLiteral [
        "Answer whether my digits are all of me."
        <category: 'testing'>
        ^(10 raisedToInteger: scale) \\ denominator = 0
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^self isLiteral
    ]

    truncated [
        <category: 'rounding'>
        ^numerator quo: denominator
    ]

    integerPart [
        <category: 'rounding'>
        ^self truncated asScaledDecimal: scale
    ]

    round: places [
        <category: 'rounding'>
        ^(self asFraction round: places) asScaledDecimal: scale
    ]

    asFraction [
        <category: 'converting'>
        ^Fraction coprime: numerator over: denominator
    ]

    asFloat [
        <category: 'converting'>
        ^self asFraction asFloat
    ]

    asScaledDecimal [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        self printOn: aStream showingDecimalPlaces: scale.
        aStream nextPut: $s; print: scale
    ]

    printOn: aStream base: radix [
        <category: 'printing'>
        radix = 10 ifFalse: [^self error: 'a ScaledDecimal prints only in base 10'].
        self printOn: aStream
    ]

    storeOn: aStream [
        <category: 'printing'>
        self isLiteral ifTrue: [^self printOn: aStream].
        aStream nextPut: $(; print: numerator; nextPut: $s; print: scale.
        aStream nextPut: $/; print: denominator; nextPut: $)
    ]

    adapt: anObject andSend: selector [
        "The argument need only know of Integers and Fractions."
        <category: 'coercing'>
        | result |
        result := self asFraction adapt: anObject andSend: selector.
        ^result isFraction ifTrue: [result asScaledDecimal: scale] ifFalse: [result]
    ]

    coerceRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: (aNumber asScaledDecimal: 0) value: self
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: aFloat value: self asFloat
    ]

    compareRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: aNumber value: self asFraction
    ]

    compareFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: aFloat value: self asFraction
    ]

    setValue: aRational scale: places [
        <category: 'private'>
        numerator := aRational numerator.
        denominator := aRational denominator.
        scale := places
    ]

    mixesWith: aNumber [
        <category: 'private'>
        ^aNumber isFraction or: [aNumber isScaledDecimal]
    ]

    scaleOf: aNumber [
        <category: 'private'>
        ^aNumber isScaledDecimal ifTrue: [aNumber scale] ifFalse: [0]
    ]

    asPowerOf: base [
        <category: 'private'>
        ^self floatPowerOf: base
    ]
]
