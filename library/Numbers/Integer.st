Number subclass: Integer [
    <comment: 'I am a whole number of any size. My bit operations treat me as an endless two''s complement number.'>
    <category: 'Numbers'>

    Integer class >> readFrom: aStringOrStream [
        <category: 'reading'>
        ^self readFrom: aStringOrStream base: 10
    ]

    Integer class >> readFrom: aStringOrStream base: radix [
        <category: 'reading'>
        ^(NumberParser on: aStringOrStream) nextIntegerBase: radix
    ]

    Integer class >> readFrom: aStringOrStream radix: radix [
        <category: 'reading'>
        ^self readFrom: aStringOrStream base: radix
    ]

    Integer class >> readFrom: aStringOrStream ifFail: aBlock [
        <category: 'reading'>
        ^(NumberParser on: aStringOrStream) failBlock: aBlock; nextIntegerBase: 10
    ]

    Integer class >> readHexFrom: aStringOrStream [
        <category: 'reading'>
        ^self readFrom: aStringOrStream base: 16
    ]

    Integer class >> byte1: lowest byte2: second byte3: third byte4: highest [
        <category: 'instance creation'>
        ^((highest << 8 + third) << 8 + second) << 8 + lowest
    ]

    + aNumber [
        <category: 'arithmetic'>
        <runtime: 'integer_add' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self tooLarge].
        ^aNumber coerceRational: self for: #+ do: [:a :b | a + b]
    ]

    - aNumber [
        <category: 'arithmetic'>
        <runtime: 'integer_subtract' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self tooLarge].
        ^aNumber coerceRational: self for: #- do: [:a :b | a - b]
    ]

    * aNumber [
        <category: 'arithmetic'>
        <runtime: 'integer_multiply' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self tooLarge].
        ^aNumber coerceRational: self for: #* do: [:a :b | a * b]
    ]

    / aNumber [
        <category: 'arithmetic'>
        aNumber isInteger ifFalse: [^aNumber coerceRational: self for: #/ do: [:a :b | a / b]].
        aNumber = 0 ifTrue: [^self zeroDivide].
        ^(Fraction integer: self over: aNumber) reduced
    ]

    // aNumber [
        <category: 'arithmetic'>
        <runtime: 'integer_floor_divide' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self zeroDivide].
        ^aNumber coerceRational: self for: #// do: [:a :b | a // b]
    ]

    \\ aNumber [
        "Number's way, by // and *, would make the compiler expect more classes wherever a remainder is used."
        <category: 'arithmetic'>
        <runtime: 'integer_floor_modulo' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self zeroDivide].
        ^aNumber coerceRational: self for: #\\ do: [:a :b | a \\ b]
    ]

    quo: aNumber [
        <category: 'arithmetic'>
        <runtime: 'integer_quotient' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self zeroDivide].
        ^aNumber coerceRational: self for: #quo: do: [:a :b | a quo: b]
    ]

    rem: aNumber [
        <category: 'arithmetic'>
        <runtime: 'integer_remainder' answers: #(Integer) given: #Integer>
        aNumber isInteger ifTrue: [^self zeroDivide].
        ^aNumber coerceRational: self for: #rem: do: [:a :b | a rem: b]
    ]

    raisedToInteger: exponent [
        "Refuse at once what would be refused after minutes of squaring."
        <category: 'arithmetic'>
        (exponent isInteger and: [self highBitOfMagnitude - 1 * exponent abs >= 16r3FFFFFFF and: [self ~= 0]])
            ifTrue: [^self tooLarge].
        ^super raisedToInteger: exponent
    ]

    = anObject [
        <category: 'comparing'>
        anObject isNumber ifFalse: [^false].
        ^self equalsNumber: anObject
    ]

    < aNumber [
        <category: 'comparing'>
        <runtime: 'integer_less' answers: #(Boolean)>
        ^aNumber compareRational: self for: #< do: [:a :b | a < b]
    ]

    <= aNumber [
        <category: 'comparing'>
        <runtime: 'integer_less_or_equal' answers: #(Boolean)>
        ^aNumber compareRational: self for: #<= do: [:a :b | a <= b]
    ]

    > aNumber [
        <category: 'comparing'>
        <runtime: 'integer_greater' answers: #(Boolean)>
        ^aNumber compareRational: self for: #> do: [:a :b | a > b]
    ]

    >= aNumber [
        <category: 'comparing'>
        <runtime: 'integer_greater_or_equal' answers: #(Boolean)>
        ^aNumber compareRational: self for: #>= do: [:a :b | a >= b]
    ]

    hash [
        <category: 'comparing'>
        <runtime: 'integer_hash' answers: #(SmallInteger)>
    ]

    hashMultiply [
        "Answer 30 bits, each of which depends on all of mine."
        <category: 'comparing'>
        ^self hash scrambled
    ]

    isInteger [
        <category: 'testing'>
        ^true
    ]

    isFraction [
        <category: 'testing'>
        ^true
    ]

    isLiteral [
        <category: 'testing'>
        ^true
    ]

    even [
        <category: 'testing'>
        ^(self bitAnd: 1) = 0
    ]

    odd [
        <category: 'testing'>
        ^(self bitAnd: 1) = 1
    ]

    isPowerOfTwo [
        <category: 'testing'>
        ^self > 0 and: [(self bitAnd: self - 1) = 0]
    ]

    bitAnd: anInteger [
        <category: 'bits'>
        <runtime: 'integer_and' answers: #(Integer)>
        ^self refuse: anInteger for: #bitAnd:
    ]

    bitOr: anInteger [
        <category: 'bits'>
        <runtime: 'integer_or' answers: #(Integer)>
        ^self refuse: anInteger for: #bitOr:
    ]

    bitXor: anInteger [
        <category: 'bits'>
        <runtime: 'integer_xor' answers: #(Integer)>
        ^self refuse: anInteger for: #bitXor:
    ]

    bitShift: count [
        "Shift left by count, or right if it is negative."
        <category: 'bits'>
        <runtime: 'integer_shift' answers: #(Integer)>
        ^self refuse: count for: #bitShift:
    ]

    & anInteger [
        <category: 'bits'>
        ^self bitAnd: anInteger
    ]

    | anInteger [
        <category: 'bits'>
        ^self bitOr: anInteger
    ]

    << count [
        <category: 'bits'>
        count < 0 ifTrue: [^self error: 'a shift count must not be negative'].
        ^self bitShift: count
    ]

    >> count [
        <category: 'bits'>
        count < 0 ifTrue: [^self error: 'a shift count must not be negative'].
        ^self bitShift: 0 - count
    ]

    bitInvert [
        <category: 'bits'>
        ^-1 - self
    ]

    bitInvert32 [
        <category: 'bits'>
        ^self bitXor: 16rFFFFFFFF
    ]

    bitClear: mask [
        <category: 'bits'>
        ^self bitAnd: mask bitInvert
    ]

    allMask: mask [
        <category: 'bits'>
        ^(self bitAnd: mask) = mask
    ]

    anyMask: mask [
        <category: 'bits'>
        ^(self bitAnd: mask) ~= 0
    ]

    noMask: mask [
        <category: 'bits'>
        ^(self bitAnd: mask) = 0
    ]

    bitAt: index [
        <category: 'bits'>
        ^(self bitShift: 1 - index) bitAnd: 1
    ]

    bitAt: index put: bit [
        "Answer an Integer like me but for that bit."
        <category: 'bits'>
        | mask |
        mask := 1 bitShift: index - 1.
        bit = 0 ifTrue: [^self bitClear: mask].
        bit = 1 ifTrue: [^self bitOr: mask].
        ^self error: 'a bit must be 0 or 1'
    ]

    highBit [
        "Answer the index, from 1, of my highest set bit, or 0 if I have none."
        <category: 'bits'>
        self < 0 ifTrue: [^self error: 'highBit is not defined for negative integers'].
        ^self highBitOfMagnitude
    ]

    highBitOfMagnitude [
        <category: 'bits'>
        <runtime: 'integer_high_bit' answers: #(SmallInteger)>
    ]

    lowBit [
        <category: 'bits'>
        ^(self bitAnd: self negated) highBit
    ]

    bitCount [
        "Answer how many of my bits are set."
        <category: 'bits'>
        <runtime: 'integer_bit_count' answers: #(SmallInteger)>
        ^self error: 'bitCount is not defined for negative integers'
    ]

    bitReverse: width [
        <category: 'bits'>
        | reversed |
        self highBit > width ifTrue: [^self error: 'not enough bits'].
        reversed := 0.
        1 to: width do: [:index | reversed := reversed + reversed + (self bitAt: index)].
        ^reversed
    ]

    byteAt: index [
        "Answer a byte of my magnitude; the first is the least significant."
        <category: 'bits'>
        <runtime: 'integer_byte_at' answers: #(SmallInteger)>
        ^self error: 'the index of a byte must be a positive integer'
    ]

    bytesCount [
        <category: 'bits'>
        ^self highBitOfMagnitude + 7 // 8 max: 1
    ]

    digitAt: index [
        <category: 'bits'>
        ^self byteAt: index
    ]

    digitAt: position base: base [
        "Answers a digit of my magnitude, counting from 1 at the least significant."
        <category: 'bits'>
        ^self abs // (base raisedTo: position - 1) \\ base
    ]

    digitLength [
        <category: 'bits'>
        ^self bytesCount
    ]

    lastDigit [
        <category: 'bits'>
        ^self byteAt: self bytesCount
    ]

    truncated [
        <category: 'rounding'>
        ^self
    ]

    floor [
        <category: 'rounding'>
        ^self
    ]

    ceiling [
        <category: 'rounding'>
        ^self
    ]

    rounded [
        <category: 'rounding'>
        ^self
    ]

    round: places [
        <category: 'rounding'>
        ^places >= 0 ifTrue: [self] ifFalse: [super round: places]
    ]

    normalize [
        <category: 'rounding'>
        ^self
    ]

    alignedTo: size [
        <category: 'rounding'>
        ^self + size - 1 // size * size
    ]

    asLargerPowerOfTwo [
        <category: 'rounding'>
        self > 0 ifFalse: [^DomainError signal: 'only a positive integer is near a power of two'].
        ^1 bitShift: (self - 1) highBit
    ]

    asSmallerPowerOfTwo [
        <category: 'rounding'>
        self > 0 ifFalse: [^DomainError signal: 'only a positive integer is near a power of two'].
        ^1 bitShift: self highBit - 1
    ]

    numerator [
        <category: 'converting'>
        ^self
    ]

    denominator [
        <category: 'converting'>
        ^1
    ]

    asInteger [
        <category: 'converting'>
        ^self
    ]

    asFraction [
        <category: 'converting'>
        ^self
    ]

    asFloat [
        "Answer the nearest Float; a tie goes to the even one."
        <category: 'converting'>
        <runtime: 'integer_as_float' answers: #(Float)>
    ]

    asScaledDecimal [
        <category: 'converting'>
        ^self asScaledDecimal: 0
    ]

    asByteArray [
        "Answer the bytes of my magnitude, the most significant first."
        <category: 'converting'>
        ^self asByteArrayOfSize: self bytesCount
    ]

    asByteArrayOfSize: size [
        <category: 'converting'>
        | bytes |
        size < self bytesCount ifTrue: [^self error: 'the number does not fit in so few bytes'].
        bytes := ByteArray new: size.
        1 to: size do: [:index | bytes at: index put: (self byteAt: size + 1 - index)].
        ^bytes
    ]

    timesRepeat: aBlock [
        <category: 'enumerating'>
        | count |
        count := 1.
        [count <= self] whileTrue: [aBlock value. count := count + 1]
    ]

    printString [
        <category: 'printing'>
        ^self printStringBase: 10
    ]

    printOn: aStream base: radix [
        <category: 'printing'>
        aStream nextPutAll: (self printStringBase: radix)
    ]

    printStringBase: radix [
        <category: 'printing'>
        <runtime: 'integer_print_string' answers: #(String)>
        ^self error: 'a radix must be an integer from 2 to 36'
    ]

    asCount [
        "Only an Integer understands this, so the compiler learns that a size computed from anything is one."
        <category: 'private'>
        ^self
    ]

    adapt: anObject andSend: selector [
        <category: 'coercing'>
        ^anObject adaptToInteger: self andSend: selector
    ]

    adapt: anObject andCompare: selector [
        <category: 'coercing'>
        ^anObject adaptToInteger: self andCompare: selector
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^aBlock value: aFloat value: self asFloat
    ]

    compareFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^aFloat compareWithInteger: self do: aBlock
    ]

    anyBitOfMagnitudeFrom: first to: last [
        <category: 'bit manipulation'>
        ^(self abs bitShift: 1 - first) anyMask: 1 << (last - first + 1 max: 0) - 1
    ]

    equalsNumber: aNumber [
        <category: 'private'>
        <runtime: 'integer_equal' answers: #(Boolean)>
        ^aNumber compareRational: self for: #= do: [:a :b | a = b]
    ]

    refuse: argument for: selector [
        <category: 'private'>
        argument isInteger ifTrue: [^self tooLarge].
        ^argument adaptToInteger: self andSend: selector
    ]

    tooLarge [
        <category: 'private'>
        ^ArithmeticError signal: 'an Integer cannot have 2^30 bits or more'
    ]
]
