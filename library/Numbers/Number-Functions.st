"Powers, logarithms and trigonometry. Float has the primitives that they rest on."

Number extend [
    ** exponent [
        <category: 'powers'>
        ^self raisedTo: exponent
    ]

    raisedTo: exponent [
        <category: 'powers'>
        exponent isInteger ifTrue: [^self raisedToInteger: exponent].
        ^exponent asPowerOf: self
    ]

    raisedToInteger: exponent [
        <category: 'powers'>
        | power |
        exponent isInteger ifFalse: [^ArithmeticError signal: 'raisedToInteger: needs an Integer exponent'].
        exponent < 0 ifTrue: [^(self raisedToInteger: exponent negated) reciprocal].
        exponent = 0 ifTrue: [^self class one].
        power := self.
        exponent highBit - 1 to: 1 by: -1 do: [:bit |
            power := power * power.
            (exponent bitAt: bit) = 1 ifTrue: [power := power * self]].
        ^power
    ]

    sqrt [
        <category: 'powers'>
        ^self asFloat sqrt
    ]

    nthRoot: degree [
        <category: 'powers'>
        ^self asFloat nthRoot: degree
    ]

    exp [
        <category: 'powers'>
        ^self asFloat exp
    ]

    ln [
        <category: 'logarithms'>
        ^self asFloat ln
    ]

    log [
        <category: 'logarithms'>
        ^self asFloat log
    ]

    log2 [
        <category: 'logarithms'>
        ^self asFloat log2
    ]

    log: base [
        <category: 'logarithms'>
        base = 10 ifTrue: [^self log].
        base = 2 ifTrue: [^self log2].
        ^self ln / base ln
    ]

    floorLog: base [
        "Answer the greatest n for which (base raisedTo: n) <= self."
        <category: 'logarithms'>
        | exact estimate |
        (self > 0 and: [base > 1])
            ifFalse: [^DomainError signal: 'floorLog: needs a positive number and a base above 1'].
        exact := base asExactFraction.
        estimate := (self log: base) floor.
        (exact raisedToInteger: estimate) > self ifTrue: [^estimate - 1].
        ^(exact raisedToInteger: estimate + 1) <= self ifTrue: [estimate + 1] ifFalse: [estimate]
    ]

    arcTan: denominator [
        <category: 'trigonometry'>
        ^self asFloat arcTan: denominator
    ]

    degreesToRadians [
        <category: 'trigonometry'>
        ^self asFloat * (Float pi / 180.0)
    ]

    radiansToDegrees [
        <category: 'trigonometry'>
        ^self asFloat / (Float pi / 180.0)
    ]

    degreeSin [
        "Answer the sine of so many degrees, exact at multiples of 90."
        <category: 'trigonometry'>
        | angle |
        self isFinite ifFalse: [^Float nan].
        angle := self \\ 360.
        angle > 180 ifTrue: [^(angle - 180) degreeSin negated].
        ^(angle min: 180 - angle) degreesToRadians sin
    ]

    degreeCos [
        <category: 'trigonometry'>
        ^(self + 90) degreeSin
    ]

    sin [
        <category: 'trigonometry'>
        ^self asFloat sin
    ]

    cos [
        <category: 'trigonometry'>
        ^self asFloat cos
    ]

    tan [
        <category: 'trigonometry'>
        ^self asFloat tan
    ]

    arcSin [
        <category: 'trigonometry'>
        ^self asFloat arcSin
    ]

    arcCos [
        <category: 'trigonometry'>
        ^self asFloat arcCos
    ]

    arcTan [
        <category: 'trigonometry'>
        ^self asFloat arcTan
    ]

    sinh [
        <category: 'trigonometry'>
        ^self asFloat sinh
    ]

    cosh [
        <category: 'trigonometry'>
        ^self asFloat cosh
    ]

    tanh [
        <category: 'trigonometry'>
        ^self asFloat tanh
    ]

    arSinh [
        <category: 'trigonometry'>
        ^self asFloat arSinh
    ]

    arCosh [
        <category: 'trigonometry'>
        ^self asFloat arCosh
    ]

    arTanh [
        <category: 'trigonometry'>
        ^self asFloat arTanh
    ]

    floatPowerOf: base [
        <category: 'private'>
        (base < 0 and: [self isFinite and: [self fractionPart ~= 0]])
            ifTrue: [^DomainError signal: 'a negative number has no fractional power'].
        (base = 0 and: [self < 0]) ifTrue: [^1 zeroDivide].
        ^base asFloat primitivePower: self asFloat
    ]
]

Integer extend [
    sqrt [
        "Answer an Integer if I am a square, and otherwise a Float."
        <category: 'powers'>
        | root |
        self highBitOfMagnitude > 52 ifTrue: [^(self exactRoot: 2) ifNil: [self largeSqrt]].
        root := self asFloat sqrt.
        ^root = root truncated ifTrue: [root truncated] ifFalse: [root]
    ]

    sqrtFloor [
        <category: 'powers'>
        (self between: 0 and: 16r3FFFFFFF) ifTrue: [^self asFloat sqrt truncated].
        ^self nthRootTruncated: 2
    ]

    nthRoot: degree [
        <category: 'powers'>
        ^(self exactRoot: degree) ifNil: [
            self asFloat isFinite ifTrue: [super nthRoot: degree] ifFalse: [(self nthRootTruncated: degree) asFloat]]
    ]

    nthRootTruncated: degree [
        "Newton's method falls to the root from any estimate above it; half of the bits give a close one."
        <category: 'powers'>
        | lowBits root next |
        self < 0 ifTrue: [
            degree even ifTrue: [^DomainError signal: 'a negative number has no even root'].
            ^(self negated nthRootTruncated: degree) negated].
        self highBit <= degree ifTrue: [^self sign].
        lowBits := self highBit // degree // 2.
        root := lowBits = 0
            ifTrue: [4]
            ifFalse: [((self bitShift: (lowBits * degree) negated) nthRootTruncated: degree) + 1 << lowBits].
        [next := degree - 1 * root + (self // (root raisedToInteger: degree - 1)) // degree. next < root]
            whileTrue: [root := next].
        ^root
    ]

    nthRootRounded: degree [
        "The root of 2^degree times me is twice mine, which gives one more bit to round by."
        <category: 'powers'>
        | doubled |
        doubled := self << degree nthRootTruncated: degree.
        ^doubled + doubled sign quo: 2
    ]

    ln [
        <category: 'logarithms'>
        ^self excessBits = 0
            ifTrue: [super ln]
            ifFalse: [(self bitShift: self excessBits negated) ln + (self excessBits * 2 ln)]
    ]

    log [
        <category: 'logarithms'>
        ^self excessBits = 0
            ifTrue: [super log]
            ifFalse: [(self bitShift: self excessBits negated) log + (self excessBits * 2 log)]
    ]

    log2 [
        <category: 'logarithms'>
        ^self excessBits = 0 ifTrue: [super log2] ifFalse: [(self bitShift: self excessBits negated) log2 + self excessBits]
    ]

    exactRoot: degree [
        "Answer nil unless that root of me is an Integer."
        <category: 'private'>
        | root |
        (degree isInteger and: [degree > 0])
            ifFalse: [^DomainError signal: 'the degree of a root must be a positive integer'].
        root := self nthRootTruncated: degree.
        ^(root raisedToInteger: degree) = self ifTrue: [root] ifFalse: [nil]
    ]

    largeSqrt [
        <category: 'private'>
        ^self excessBits = 0 ifTrue: [self asFloat sqrt] ifFalse: [self sqrtFloor asFloat]
    ]

    excessBits [
        "Answer how many bits I must lose to be sure of a finite Float."
        <category: 'private'>
        ^self highBitOfMagnitude - 1023 max: 0
    ]
]

Float extend [
    sqrt [
        <category: 'powers'>
        self < 0.0 ifTrue: [^DomainError signal: 'a negative number has no square root'].
        ^self primitiveSqrt
    ]

    nthRoot: degree [
        <category: 'powers'>
        | root nearest |
        (degree isInteger and: [degree > 0])
            ifFalse: [^DomainError signal: 'the degree of a root must be a positive integer'].
        self < 0.0 ifTrue: [
            degree even ifTrue: [^DomainError signal: 'a negative number has no even root'].
            ^(self negated nthRoot: degree) negated].
        root := self primitivePower: 1.0 / degree.
        (root isFinite and: [root > 0.0]) ifFalse: [^root].
        "The exponent was rounded; a step of Newton's method makes up for that."
        nearest := root + (self / (root primitivePower: degree - 1) - root / degree).
        ^nearest isFinite ifTrue: [nearest] ifFalse: [root]
    ]

    exp [
        <category: 'powers'>
        <primitive: 'math' function: 'exp'>
    ]

    ln [
        <category: 'logarithms'>
        ^self checkLogarithm primitiveLn
    ]

    log [
        <category: 'logarithms'>
        ^self checkLogarithm primitiveLog
    ]

    log2 [
        <category: 'logarithms'>
        ^self checkLogarithm primitiveLog2
    ]

    sin [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'sin'>
    ]

    cos [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'cos'>
    ]

    tan [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'tan'>
    ]

    arcSin [
        <category: 'trigonometry'>
        self abs > 1.0 ifTrue: [^DomainError signal: 'arcSin needs a number from -1 to 1'].
        ^self primitiveArcSin
    ]

    arcCos [
        <category: 'trigonometry'>
        self abs > 1.0 ifTrue: [^DomainError signal: 'arcCos needs a number from -1 to 1'].
        ^self primitiveArcCos
    ]

    arcTan [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'atan'>
    ]

    arcTan: denominator [
        "Answer the angle of the point denominator @ self, from -pi to pi."
        <category: 'trigonometry'>
        <primitive: 'math' function: 'atan2'>
        ^self arcTan: denominator asFloat
    ]

    sinh [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'sinh'>
    ]

    cosh [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'cosh'>
    ]

    tanh [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'tanh'>
    ]

    arSinh [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'asinh'>
    ]

    arCosh [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'acosh'>
    ]

    arTanh [
        <category: 'trigonometry'>
        <primitive: 'math' function: 'atanh'>
    ]

    checkLogarithm [
        <category: 'private'>
        self < 0.0 ifTrue: [DomainError signal: 'a negative number has no logarithm']
    ]

    primitiveSqrt [
        <category: 'private'>
        <primitive: 'sqrt'>
    ]

    primitivePower: exponent [
        <category: 'private'>
        <primitive: 'math' function: 'pow'>
        ^self primitivePower: exponent asFloat
    ]

    primitiveLn [
        <category: 'private'>
        <primitive: 'math' function: 'log'>
    ]

    primitiveLog [
        <category: 'private'>
        <primitive: 'math' function: 'log10'>
    ]

    primitiveLog2 [
        <category: 'private'>
        <primitive: 'math' function: 'log2'>
    ]

    primitiveArcSin [
        <category: 'private'>
        <primitive: 'math' function: 'asin'>
    ]

    primitiveArcCos [
        <category: 'private'>
        <primitive: 'math' function: 'acos'>
    ]

    asPowerOf: base [
        <category: 'private'>
        ^self floatPowerOf: base
    ]
]
