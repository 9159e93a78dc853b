"The arithmetic and geometry of Squeak and Cuis."

Magnitude extend [
    <=> other [
        <category: 'comparing'>
        ^self threeWayCompareTo: other
    ]

    clampLow: lower [
        <category: 'comparing'>
        ^self max: lower
    ]

    clampHigh: upper [
        <category: 'comparing'>
        ^self min: upper
    ]

    inRangeOf: bound and: otherBound [
        <category: 'comparing'>
        ^self between: (bound min: otherBound) and: (bound max: otherBound)
    ]
]

Number extend [
    div: divisor [
        "Answer the quotient that goes with mod:."
        <category: 'arithmetic'>
        ^divisor negative ifTrue: [(self // divisor negated) negated] ifFalse: [self // divisor]
    ]

    mod: divisor [
        "Answer a remainder that is never negative."
        <category: 'arithmetic'>
        ^self \\ divisor abs
    ]

    ^ exponent [
        <category: 'arithmetic'>
        ^self raisedTo: exponent
    ]

    roundedHAFZ [
        "Round a half away from zero."
        <category: 'arithmetic'>
        ^self rounded
    ]

    to: last count: count [
        "Answer so many evenly spaced numbers, from me to last."
        <category: 'intervals'>
        count = 1 ifTrue: [^{last}].
        ^(0 to: count - 1) collect: [:steps | self interpolateTo: last at: steps / (count - 1)]
    ]

    to: last count: count do: aBlock [
        <category: 'intervals'>
        (self to: last count: count) do: aBlock
    ]

    printOn: aStream fractionDigits: places [
        <category: 'printing'>
        self printOn: aStream showingDecimalPlaces: places
    ]

    printStringFractionDigits: places [
        <category: 'printing'>
        ^self printShowingDecimalPlaces: places
    ]

    printOn: aStream maxDecimalPlaces: places [
        <category: 'printing'>
        aStream nextPutAll: (self printShowingMaxDecimalPlaces: places)
    ]

    printShowingMaxDecimalPlaces: places [
        <category: 'printing'>
        | text |
        text := self printShowingDecimalPlaces: places.
        ^(text includes: $.) ifTrue: [(text trimRight: [:each | each == $0]) withoutSuffix: '.'] ifFalse: [text]
    ]

    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Number or: [super is: aSymbol]
    ]

    isWithin: count floatsFrom: aNumber [
        <category: 'comparing'>
        ^(self asFloat floatsAwayFrom: aNumber asFloat) abs <= count
    ]
]

Integer extend [
    sqrtRem [
        <category: 'arithmetic'>
        | root |
        root := self sqrtFloor.
        ^{root. self - root squared}
    ]

    asHexDigit [
        <category: 'converting'>
        ^'0123456789ABCDEF' at: self + 1
    ]

    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Integer or: [super is: aSymbol]
    ]
]

Point extend [
    area [
        <category: 'geometry'>
        ^x * y
    ]

    translatedBy: offset [
        <category: 'geometry'>
        ^self translateBy: offset
    ]

    scaledBy: factor [
        <category: 'geometry'>
        ^self scaleBy: factor
    ]
]

Rectangle extend [
    translatedBy: offset [
        <category: 'geometry'>
        ^self translateBy: offset
    ]

    scaledBy: factor [
        <category: 'geometry'>
        ^self scaleBy: factor
    ]

    topHalf [
        <category: 'dividing'>
        ^origin corner: corner x @ self center y
    ]

    bottomHalf [
        <category: 'dividing'>
        ^origin x @ self center y corner: corner
    ]

    leftHalf [
        <category: 'dividing'>
        ^origin corner: self center x @ corner y
    ]

    rightHalf [
        <category: 'dividing'>
        ^self center x @ origin y corner: corner
    ]
]

Fraction extend [
    is: aSymbol [
        <category: 'testing'>
        ^aSymbol == #Fraction or: [super is: aSymbol]
    ]
]

Float extend [
    floatsAwayFrom: aFloat [
        "Answer how many steps lead from aFloat up to me, from one Float to the next."
        <category: 'comparing'>
        ^self rankAmongFloats - aFloat rankAmongFloats
    ]

    nextAwayFromZero [
        <category: 'arithmetic'>
        ^self signBit = 1 ifTrue: [self predecessor] ifFalse: [self successor]
    ]

    nextTowardsZero [
        <category: 'arithmetic'>
        self = 0 ifTrue: [^self].
        ^self < 0 ifTrue: [self successor] ifFalse: [self predecessor]
    ]

    rankAmongFloats [
        <category: 'private'>
        ^self abs asIEEE64BitWord * self sign
    ]
]
