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

    asPowerOf: base [
        "Answer base raised to me, who am not an Integer."
        <category: 'private'>
        (base < 0 and: [self isFinite and: [self fractionPart ~= 0]])
            ifTrue: [^DomainError signal: 'a negative number has no fractional power'].
        (base = 0 and: [self < 0]) ifTrue: [^1 zeroDivide].
        ^base asFloat primitivePower: self asFloat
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
        (self > 0 and: [base > 1]) ifFalse: [^DomainError signal: 'floorLog: needs a positive number and a base above 1'].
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
]
