Object subclass: NumberParser [
    | source failBlock radix isNegative digits places exponent scale |
    <comment: 'I read a number, in the syntax of a literal, from a String or a stream, which I leave just after it. What
        I have read is the Integer digits, of which the last places follow the point, times the radix to the exponent.'>
    <category: 'Numbers'>

    NumberParser class >> on: aStringOrStream [
        <category: 'instance creation'>
        ^self new on: aStringOrStream
    ]

    NumberParser class >> parse: aStringOrStream [
        <category: 'parsing'>
        ^(self on: aStringOrStream) nextNumber
    ]

    NumberParser class >> parse: aStringOrStream onError: aBlock [
        <category: 'parsing'>
        ^(self on: aStringOrStream) failBlock: aBlock; nextNumber
    ]

    NumberParser class >> isNumber: aStringOrStream [
        "Answer whether the text is a number and nothing more."
        <category: 'parsing'>
        | parser |
        parser := (self on: aStringOrStream) failBlock: [^false].
        parser nextNumber.
        ^parser atEnd
    ]

    NumberParser class >> squeezeNumberOutOfString: aString [
        "Answer the first number anywhere in the text."
        <category: 'parsing'>
        | start |
        start := aString findFirst: [:each | each isDigit].
        (start > 1 and: [(aString at: start - 1) = $-]) ifTrue: [start := start - 1].
        ^self parse: (aString allButFirst: (start - 1 max: 0))
    ]

    on: aStringOrStream [
        <category: 'initializing'>
        source := aStringOrStream isString ifTrue: [aStringOrStream readStream] ifFalse: [aStringOrStream]
    ]

    failBlock: aBlock [
        "Where there is no number, answer the value of aBlock, which may take a message and a position."
        <category: 'initializing'>
        failBlock := aBlock
    ]

    atEnd [
        <category: 'parsing'>
        ^source atEnd
    ]

    nextNumber [
        <category: 'parsing'>
        ^self scanBase: 10 ifFound: [self number]
    ]

    nextNumberBase: base [
        <category: 'parsing'>
        ^self scanBase: base ifFound: [self number]
    ]

    nextFloat [
        <category: 'parsing'>
        ^self scanBase: 10 ifFound: [self float]
    ]

    nextScaledDecimal [
        <category: 'parsing'>
        ^self scanBase: 10 ifFound: [
            self exactly: [self rational asScaledDecimal: (scale ifNil: [places - exponent max: 0])]]
    ]

    nextInteger [
        <category: 'parsing'>
        ^self nextIntegerBase: 10
    ]

    nextIntegerBase: base [
        <category: 'parsing'>
        radix := base.
        self scanSign.
        self atDigit ifFalse: [^self fail].
        ^self signed: self scanDigits
    ]

    nextUnsignedIntegerBase: base [
        <category: 'parsing'>
        radix := base.
        ^self atDigit ifTrue: [self scanDigits] ifFalse: [self fail]
    ]

    number [
        <category: 'values'>
        scale ifNotNil: [^self exactly: [self rational asScaledDecimal: scale]].
        ^(places = 0 and: [exponent >= 0]) ifTrue: [self exactly: [self rational]] ifFalse: [self float]
    ]

    exactly: aBlock [
        "A few characters must not ask for minutes of arithmetic."
        <category: 'values'>
        (exponent abs max: (scale ifNil: [0])) > 20000 ifTrue: [^self fail: 'its exponent or scale is over 20,000'].
        ^aBlock value
    ]

    rational [
        <category: 'values'>
        | power |
        power := exponent - places.
        (power = 0 or: [digits = 0]) ifTrue: [^self signed: digits].
        ^power > 0
            ifTrue: [(self signed: digits) * (radix raisedToInteger: power)]
            ifFalse: [(self signed: digits) / (radix raisedToInteger: power negated)]
    ]

    float [
        <category: 'values'>
        ^self signed: (self floatTimesRadixTo: exponent - places)
    ]

    floatTimesRadixTo: power [
        "An exponent far beyond the range of Floats is not worth computing."
        <category: 'values'>
        (digits = 0 or: [digits highBit + power < -1100]) ifTrue: [^0.0].
        power > 1100 ifTrue: [^Float infinity].
        ^power >= 0
            ifTrue: [(digits * (radix raisedToInteger: power)) asFloat]
            ifFalse: [Float nearest: digits over: (radix raisedToInteger: power negated)]
    ]

    signed: magnitude [
        <category: 'values'>
        ^isNegative ifTrue: [magnitude negated] ifFalse: [magnitude]
    ]

    scanBase: base ifFound: aBlock [
        <category: 'scanning'>
        radix := base.
        self scanSign.
        self atDigit ifFalse: [
            (self scanWord: 'NaN') ifTrue: [^Float nan].
            (self scanWord: 'Infinity') ifTrue: [^self signed: Float infinity].
            ^self fail].
        digits := self scanDigits.
        (radix = 10 and: [(digits between: 2 and: 36) and: [source peekFor: $r]]) ifTrue: [
            radix := digits.
            (source peekFor: $-) ifTrue: [isNegative := isNegative not].
            self atDigit ifFalse: [^self fail].
            digits := self scanDigits].
        self scanFraction; scanExponent; scanScale.
        ^aBlock value
    ]

    scanSign [
        <category: 'scanning'>
        isNegative := source peekFor: $-.
        isNegative ifFalse: [source peekFor: $+]
    ]

    scanFraction [
        <category: 'scanning'>
        | start fraction |
        places := 0.
        (source peekFor: $.) ifFalse: [^self].
        self atDigit ifFalse: [^source skip: -1].
        start := source position.
        fraction := self scanDigitsEndingAtExponent.
        places := source position - start.
        digits := digits * (radix raisedToInteger: places) + fraction
    ]

    scanExponent [
        <category: 'scanning'>
        | start isDownward |
        exponent := 0.
        self atExponentLetter ifFalse: [^self].
        start := source position.
        source next.
        isDownward := source peekFor: $-.
        isDownward ifFalse: [source peekFor: $+].
        exponent := self scanDecimal ifNil: [source position: start. 0].
        isDownward ifTrue: [exponent := exponent negated]
    ]

    scanScale [
        <category: 'scanning'>
        scale := nil.
        (source peekFor: $s) ifFalse: [^self].
        scale := self scanDecimal.
        scale ifNotNil: [^self].
        (source atEnd or: [source peek isLetter not]) ifTrue: [scale := places] ifFalse: [source skip: -1]
    ]

    scanWord: aString [
        <category: 'scanning'>
        | start |
        start := source position.
        aString do: [:each | (source peekFor: each) ifFalse: [source position: start. ^false]].
        ^true
    ]

    scanDecimal [
        "Answer nil if no decimal digit comes next."
        <category: 'scanning'>
        ^(self atDigitBelow: 10) ifTrue: [self scanUpTo: SmallInteger maxVal base: 10 while: [self atDigitBelow: 10]]
    ]

    scanDigits [
        <category: 'scanning'>
        <often>
        ^self scanUpTo: SmallInteger maxVal base: radix while: [self atDigit]
    ]

    scanDigitsEndingAtExponent [
        <category: 'scanning'>
        <often>
        ^self scanUpTo: SmallInteger maxVal base: radix while: [self atDigit and: [self atExponentLetter not]]
    ]

    scanUpTo: limit base: base while: aBlock [
        "Answer the value of at most limit digits. Each run is as long as all before it, so that
         reading a long Integer is about as fast as multiplying."
        <category: 'scanning'>
        | value count |
        value := count := 0.
        [count < (limit min: 18) and: aBlock] whileTrue: [
            value := value * base + (self valueOfDigit: source next).
            count := count + 1].
        [count < limit and: aBlock] whileTrue: [
            | start run length |
            start := source position.
            run := self scanUpTo: (count min: limit - count) base: base while: aBlock.
            length := source position - start.
            value := value * (base raisedToInteger: length) + run.
            count := count + length].
        ^value
    ]

    atDigit [
        <category: 'scanning'>
        ^self atDigitBelow: radix
    ]

    atDigitBelow: base [
        <category: 'scanning'>
        ^source atEnd not and: [(self valueOfDigit: source peek) < base]
    ]

    atExponentLetter [
        <category: 'scanning'>
        ^source atEnd not and: ['edq' includes: source peek]
    ]

    valueOfDigit: aCharacter [
        "Answer 36 for what is a digit in no radix."
        <category: 'scanning'>
        | code |
        code := aCharacter asInteger.
        (code between: 48 and: 57) ifTrue: [^code - 48].
        ^((code bitOr: 32) between: 97 and: 122) ifTrue: [(code bitOr: 32) - 87] ifFalse: [36]
    ]

    fail [
        <category: 'scanning'>
        ^self fail: 'a digit of base ', radix printString, ' expected'
    ]

    fail: reason [
        <category: 'scanning'>
        | message |
        message := 'Reading a number failed: ', reason.
        ^failBlock ifNil: [self error: message] ifNotNil: [failBlock cull: message cull: source position + 1]
    ]
]
