Integer subclass: SmallInteger [
    <comment: 'I am an Integer that fits in a tagged word: 61 bits on a 64-bit target and 31 on a 32-bit one. Where a
        primitive of mine overflows or meets another kind of argument, Integer takes over.'>
    <category: 'Numbers'>

    SmallInteger class >> maxVal [
        <category: 'constants'>
        <primitive: 'maxSmallInteger'>
    ]

    SmallInteger class >> minVal [
        <category: 'constants'>
        ^-1 - self maxVal
    ]

    + aNumber [
        <category: 'arithmetic'>
        <primitive: 'add'>
        ^super + aNumber
    ]

    - aNumber [
        <category: 'arithmetic'>
        <primitive: 'subtract'>
        ^super - aNumber
    ]

    * aNumber [
        <category: 'arithmetic'>
        <primitive: 'multiply'>
        ^super * aNumber
    ]

    / aNumber [
        <category: 'arithmetic'>
        <primitive: 'divide'>
        ^super / aNumber
    ]

    // aNumber [
        <category: 'arithmetic'>
        <primitive: 'floorDivide'>
        ^super // aNumber
    ]

    \\ aNumber [
        <category: 'arithmetic'>
        <primitive: 'floorModulo'>
        ^super \\ aNumber
    ]

    quo: aNumber [
        <category: 'arithmetic'>
        <primitive: 'quotient'>
        ^super quo: aNumber
    ]

    rem: aNumber [
        <category: 'arithmetic'>
        <primitive: 'remainder'>
        ^super rem: aNumber
    ]

    = anObject [
        <category: 'comparing'>
        <primitive: 'equal'>
        ^super = anObject
    ]

    ~= anObject [
        <category: 'comparing'>
        <primitive: 'notEqual'>
        ^super ~= anObject
    ]

    < aNumber [
        <category: 'comparing'>
        <primitive: 'less'>
        ^super < aNumber
    ]

    <= aNumber [
        <category: 'comparing'>
        <primitive: 'lessOrEqual'>
        ^super <= aNumber
    ]

    > aNumber [
        <category: 'comparing'>
        <primitive: 'greater'>
        ^super > aNumber
    ]

    >= aNumber [
        <category: 'comparing'>
        <primitive: 'greaterOrEqual'>
        ^super >= aNumber
    ]

    hash [
        "The test is for the range that is small on every target."
        <category: 'comparing'>
        (self >= -16r40000000 and: [self <= 16r3FFFFFFF]) ifTrue: [^self bitAnd: 16r3FFFFFFF].
        ^super hash
    ]

    bitAnd: anInteger [
        <category: 'bits'>
        <primitive: 'bitAnd'>
        ^super bitAnd: anInteger
    ]

    bitOr: anInteger [
        <category: 'bits'>
        <primitive: 'bitOr'>
        ^super bitOr: anInteger
    ]

    bitXor: anInteger [
        <category: 'bits'>
        <primitive: 'bitXor'>
        ^super bitXor: anInteger
    ]

    bitShift: count [
        <category: 'bits'>
        <primitive: 'bitShift'>
        ^super bitShift: count
    ]

    asFloat [
        <category: 'converting'>
        <primitive: 'asFloat'>
    ]

    isLarge [
        <category: 'testing'>
        ^false
    ]

    scrambled [
        <category: 'private'>
        <primitive: 'scramble'>
    ]
]
