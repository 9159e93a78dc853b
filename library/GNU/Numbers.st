"Where GNU Smalltalk's numbers differ from Pharo's, or have more."

Number extend [
    Number class >> readFrom: aStream radix: radix [
        <category: 'instance creation'>
        ^self readFrom: aStream base: radix
    ]

    asInteger [
        <category: 'converting'>
        ^self rounded
    ]

    asRectangle [
        <category: 'converting'>
        ^self asPoint asRectangle
    ]

    to: stop by: step collect: aBlock [
        <category: 'enumerating'>
        ^(self to: stop by: step) collect: aBlock
    ]

    isExact [
        <category: 'testing'>
        ^self isFloat not
    ]

    isRational [
        <category: 'testing'>
        ^self isFraction
    ]

    zero [
        <category: 'arithmetic'>
        ^self isFloat ifTrue: [0.0] ifFalse: [0]
    ]

    unity [
        <category: 'arithmetic'>
        ^self zero + 1
    ]

    positiveDifference: aNumber [
        <category: 'arithmetic'>
        ^self > aNumber ifTrue: [self - aNumber] ifFalse: [self zero]
    ]

    withSignOf: aNumber [
        <category: 'arithmetic'>
        ^self sign: aNumber
    ]

    ceilingLog: radix [
        <category: 'arithmetic'>
        | floor |
        floor := self floorLog: radix.
        ^(radix raisedTo: floor) < self ifTrue: [floor + 1] ifFalse: [floor]
    ]

    arcSinh [
        <category: 'arithmetic'>
        ^self arSinh
    ]

    arcCosh [
        <category: 'arithmetic'>
        ^self arCosh
    ]

    arcTanh [
        <category: 'arithmetic'>
        ^self arTanh
    ]

    retryOperation: aBlock coercing: aNumber [
        "A program's own kind of number has generality and coerce:. The less general of us becomes like the other."
        <category: 'coercing'>
        self generality = aNumber generality ifTrue: [^self error: 'a number cannot be coerced to its own generality'].
        ^self generality > aNumber generality
            ifTrue: [aBlock value: self value: (self coerce: aNumber)]
            ifFalse: [aBlock value: (aNumber coerce: self) value: aNumber]
    ]

    retry: selector coercing: aNumber [
        <category: 'coercing'>
        ^self retryOperation: [:a :b | a perform: selector with: b] coercing: aNumber
    ]

    retrySumCoercing: aNumber [
        <category: 'coercing'>
        ^self retryOperation: [:a :b | a + b] coercing: aNumber
    ]

    retryDifferenceCoercing: aNumber [
        <category: 'coercing'>
        ^self retryOperation: [:a :b | a - b] coercing: aNumber
    ]

    retryMultiplicationCoercing: aNumber [
        <category: 'coercing'>
        ^self retryOperation: [:a :b | a * b] coercing: aNumber
    ]

    retryDivisionCoercing: aNumber [
        <category: 'coercing'>
        ^self retryOperation: [:a :b | a / b] coercing: aNumber
    ]

    retryRelationalOp: selector coercing: aNumber [
        <category: 'coercing'>
        ^self retry: selector coercing: aNumber
    ]

    retryEqualityCoercing: anObject [
        <category: 'coercing'>
        ^anObject isNumber and: [self retryOperation: [:a :b | a = b] coercing: anObject]
    ]

    adaptToNumber: aNumber andSend: selector [
        <category: 'coercing'>
        ^aNumber retry: selector coercing: self
    ]

    adaptToFloat: aFloat andSend: selector [
        <category: 'coercing'>
        ^(self isBuiltIn not and: [self respondsTo: #generality])
            ifTrue: [self adaptToNumber: aFloat andSend: selector]
            ifFalse: [aFloat perform: selector with: self asFloat]
    ]

    isBuiltIn [
        <category: 'private'>
        ^self isFraction or: [self isScaledDecimal or: [self isFloat]]
    ]
]

Integer extend [
    binomial: count [
        <category: 'arithmetic'>
        ^(1 to: count) inject: 1 into: [:product :each | product * (self - count + each) // each]
    ]

    divExact: anInteger [
        <category: 'arithmetic'>
        ^self // anInteger
    ]

    alignTo: anInteger [
        <category: 'arithmetic'>
        ^self roundUpTo: anInteger
    ]

    sqrt [
        <category: 'arithmetic'>
        ^self asFloat sqrt
    ]

    setBit: index [
        <category: 'bit manipulation'>
        ^self bitOr: (1 bitShift: index - 1)
    ]

    clearBit: index [
        <category: 'bit manipulation'>
        ^self bitAnd: (1 bitShift: index - 1) bitInvert
    ]

    isBitSet: index [
        <category: 'bit manipulation'>
        ^(self bitAt: index) = 1
    ]

    generality [
        <category: 'coercing'>
        ^self isSmallInteger ifTrue: [100] ifFalse: [200]
    ]

    coerce: aNumber [
        <category: 'coercing'>
        ^aNumber truncated
    ]
]

SmallInteger extend [
    SmallInteger class >> largest [
        <category: 'constants'>
        ^self maxVal
    ]

    SmallInteger class >> smallest [
        <category: 'constants'>
        ^self minVal
    ]
]

Fraction extend [
    sqrt [
        <category: 'arithmetic'>
        ^self asFloat sqrt
    ]

    asPowerOf: base [
        <category: 'arithmetic'>
        ^base asFloat raisedTo: self asFloat
    ]

    generality [
        <category: 'coercing'>
        ^300
    ]

    coerce: aNumber [
        <category: 'coercing'>
        ^aNumber asExactFraction
    ]
]

ScaledDecimal extend [
    generality [
        <category: 'coercing'>
        ^250
    ]

    coerce: aNumber [
        <category: 'coercing'>
        ^aNumber asScaledDecimal: scale
    ]
]

Float extend [
    Float class >> decimalDigits [
        <category: 'constants'>
        ^15
    ]

    Float class >> ln10 [
        <category: 'constants'>
        ^10 ln
    ]

    Float class >> coerce: aNumber [
        <category: 'coercing'>
        ^aNumber asFloat
    ]

    sqrt [
        "Outside its domain, a function answers NaN."
        <category: 'arithmetic'>
        ^self primitiveSqrt
    ]

    ln [
        <category: 'arithmetic'>
        ^self primitiveLn
    ]

    arcSin [
        <category: 'arithmetic'>
        ^self primitiveArcSin
    ]

    arcCos [
        <category: 'arithmetic'>
        ^self primitiveArcCos
    ]

    generality [
        <category: 'coercing'>
        ^410
    ]

    coerce: aNumber [
        <category: 'coercing'>
        ^aNumber asFloat
    ]
]

Random extend [
    Random class >> next [
        <category: 'accessing'>
        ^self shared next
    ]

    Random class >> between: least and: greatest [
        <category: 'accessing'>
        ^self shared between: least and: greatest
    ]

    between: least and: greatest [
        <category: 'accessing'>
        ^self nextIntegerBetween: least and: greatest
    ]
]
