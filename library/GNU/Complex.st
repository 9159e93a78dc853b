Number subclass: Complex [
    | real imaginary |
    <comment: 'I am a number with an imaginary part, such as 3 + 4 i. A result that has none is a plain number. We are
        ordered by magnitude.'>
    <category: 'GNU'>

    Complex class >> real: re imaginary: im [
        <category: 'instance creation'>
        im = 0 ifTrue: [^re].
        re isComplex | im isComplex ifTrue: [^re + im i].
        ^re isFloat | im isFloat
            ifTrue: [self basicNew setReal: re asFloat imaginary: im asFloat]
            ifFalse: [self basicNew setReal: re imaginary: im]
    ]

    Complex class >> rho: magnitude theta: angle [
        <category: 'instance creation'>
        ^self real: magnitude * angle cos imaginary: magnitude * angle sin
    ]

    Complex class >> i [
        <category: 'instance creation'>
        ^1 i
    ]

    real [
        <category: 'accessing'>
        ^real
    ]

    imaginary [
        <category: 'accessing'>
        ^imaginary
    ]

    + aNumber [
        <category: 'arithmetic'>
        ^Complex real: real + aNumber real imaginary: imaginary + aNumber imaginary
    ]

    - aNumber [
        <category: 'arithmetic'>
        ^Complex real: real - aNumber real imaginary: imaginary - aNumber imaginary
    ]

    * aNumber [
        <category: 'arithmetic'>
        ^Complex
            real: real * aNumber real - (imaginary * aNumber imaginary)
            imaginary: real * aNumber imaginary + (imaginary * aNumber real)
    ]

    / aNumber [
        <category: 'arithmetic'>
        | product |
        product := self * aNumber conjugate.
        ^Complex real: product real / aNumber absSquared imaginary: product imaginary / aNumber absSquared
    ]

    conjugate [
        <category: 'arithmetic'>
        ^Complex real: real imaginary: imaginary negated
    ]

    i [
        <category: 'arithmetic'>
        ^Complex real: imaginary negated imaginary: real
    ]

    abs [
        <category: 'arithmetic'>
        ^self absSquared sqrt
    ]

    exp [
        <category: 'functions'>
        ^Complex rho: real exp theta: imaginary
    ]

    ln [
        <category: 'functions'>
        ^Complex real: self abs ln imaginary: self arg
    ]

    sqrt [
        <category: 'functions'>
        ^Complex rho: self abs sqrt theta: self arg / 2
    ]

    raisedTo: exponent [
        <category: 'functions'>
        ^exponent isInteger ifTrue: [self raisedToInteger: exponent] ifFalse: [(self ln * exponent) exp]
    ]

    sin [
        <category: 'functions'>
        ^Complex real: real sin * imaginary cosh imaginary: real cos * imaginary sinh
    ]

    cos [
        <category: 'functions'>
        ^Complex real: real cos * imaginary cosh imaginary: (real sin * imaginary sinh) negated
    ]

    = anObject [
        <category: 'comparing'>
        ^anObject isNumber and: [real = anObject real and: [imaginary = anObject imaginary]]
    ]

    hash [
        <category: 'comparing'>
        ^real hash hashMultiply bitXor: imaginary hash
    ]

    < aNumber [
        <category: 'comparing'>
        ^self absSquared < aNumber absSquared
    ]

    isComplex [
        <category: 'testing'>
        ^true
    ]

    isExact [
        <category: 'testing'>
        ^real isExact
    ]

    asFloat [
        <category: 'converting'>
        ^self error: self printString , ' is not a real number'
    ]

    truncated [
        <category: 'converting'>
        ^self asFloat truncated
    ]

    generality [
        <category: 'coercing'>
        ^1000 + real generality
    ]

    coerce: aNumber [
        <category: 'coercing'>
        ^Complex basicNew setReal: aNumber real imaginary: aNumber imaginary
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(; print: real; nextPut: $+; print: imaginary; nextPutAll: 'i)'
    ]

    setReal: re imaginary: im [
        <category: 'private'>
        real := re.
        imaginary := im
    ]
]

Number extend [
    i [
        <category: 'complex numbers'>
        ^Complex real: 0 imaginary: self
    ]

    real [
        <category: 'complex numbers'>
        ^self
    ]

    imaginary [
        <category: 'complex numbers'>
        ^self zero
    ]

    conjugate [
        <category: 'complex numbers'>
        ^self
    ]

    absSquared [
        <category: 'complex numbers'>
        ^self real squared + self imaginary squared
    ]

    arg [
        <category: 'complex numbers'>
        ^self imaginary arcTan: self real
    ]

    isComplex [
        <category: 'complex numbers'>
        ^false
    ]
]
