"How GNU Smalltalk prints and displays."

Object extend [
    displayOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    displayString [
        <category: 'printing'>
        ^String streamContents: [:stream | self displayOn: stream]
    ]

    print [
        <category: 'printing'>
        Transcript show: self printString
    ]

    display [
        <category: 'printing'>
        Transcript show: self displayString
    ]

    storeNl [
        <category: 'printing'>
        Transcript showCr: self storeString
    ]

    inspect [
        <category: 'printing'>
        Transcript show: 'An instance of '; showCr: self class name.
        self class allInstVarNames withIndexDo: [:name :index |
            Transcript show: '  '; show: name; show: ': '; showCr: (self instVarAt: index) printString]
    ]

    store [
        <category: 'printing'>
        Transcript show: self storeString
    ]

    basicPrintNl [
        <category: 'printing'>
        self basicPrint.
        Transcript cr
    ]

    basicPrint [
        <category: 'printing'>
        Transcript show: self class article; show: ' '; show: self class name
    ]
]

Stream extend [
    << anObject [
        <category: 'writing'>
        anObject displayOn: self
    ]

    display: anObject [
        <category: 'writing'>
        anObject displayOn: self
    ]

    showCr: aString [
        <category: 'writing'>
        self nextPutAll: aString; nl
    ]

    nlTab [
        <category: 'writing'>
        self nl; tab
    ]
]

ConsoleStream extend [
    << anObject [
        <category: 'writing'>
        self display: anObject
    ]
]

Character extend [
    printOn: aStream [
        <category: 'printing'>
        aStream nextPut: $$.
        (self codePoint between: 32 and: 126) ifTrue: [^aStream nextPut: self].
        aStream nextPut: $<.
        self codePoint < 32
            ifTrue: [aStream print: self codePoint]
            ifFalse: [aStream nextPutAll: '16r'; nextPutAll: (self codePoint printPaddedWith: $0 to: 4 base: 16)].
        aStream nextPut: $>
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]

    displayOn: aStream [
        <category: 'printing'>
        aStream nextPut: self
    ]
]

String extend [
    displayOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self
    ]
]

Collection extend [
    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; space.
        self printElementsOn: aStream
    ]

    printElementsOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(.
        self do: [:each | aStream print: each; space].
        aStream nextPut: $)
    ]

    displayLines [
        <category: 'printing'>
        self do: [:each | each displayNl]
    ]
]

Array extend [
    printOn: aStream [
        <category: 'printing'>
        self printElementsOn: aStream
    ]

    storeOn: aStream [
        <category: 'printing'>
        self isLiteral ifFalse: [^super storeOn: aStream].
        aStream nextPutAll: '#('.
        self do: [:each | aStream store: each; space].
        aStream nextPut: $)
    ]
]

ByteArray extend [
    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream
    ]
]

Interval extend [
    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPut: $(.
        (1 to: (self size min: 2)) do: [:index | aStream print: (self at: index)] separatedBy: [aStream space].
        self size > 2 ifTrue: [aStream nextPutAll: ((self at: 3) = stop ifTrue: [' '] ifFalse: [' ... ']); print: stop].
        aStream nextPut: $)
    ]
]

Dictionary extend [
    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPutAll: ' ('; nl.
        self associationsDo: [:each | aStream tab; print: each; nl].
        aStream nextPut: $)
    ]
]

Bag extend [
    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPut: $(.
        self asSet do: [:each | aStream print: each; nextPut: $:; print: (self occurrencesOf: each); space].
        aStream nextPut: $)
    ]
]

Association extend [
    printOn: aStream [
        <category: 'printing'>
        aStream print: key; nextPutAll: '->'; print: value
    ]
]

Integer extend [
    radix: radix [
        <category: 'printing'>
        ^self printStringRadix: radix
    ]

    printOn: aStream paddedWith: aCharacter to: width [
        <category: 'printing'>
        aStream nextPutAll: (self printPaddedWith: aCharacter to: width)
    ]

    printString: radix paddedWith: aCharacter to: width [
        <category: 'printing'>
        ^self printPaddedWith: aCharacter to: width base: radix
    ]
]

Fraction extend [
    printOn: aStream base: radix [
        <category: 'printing'>
        numerator printOn: aStream base: radix.
        aStream nextPut: $/.
        denominator printOn: aStream base: radix
    ]
]

Float extend [
    <alias: #FloatD>
    <alias: #FloatE>
    <alias: #FloatQ>

    printOn: aStream [
        "An exponent appears only beyond 2 to the 53rd and its reciprocal."
        <category: 'printing'>
        self isNaN ifTrue: [^aStream nextPutAll: 'NaN'].
        self signBit = 1 ifTrue: [aStream nextPut: $-].
        self isInfinite ifTrue: [^aStream nextPutAll: 'Inf'].
        self = 0 ifTrue: [^aStream nextPutAll: '0.0'].
        self abs shortestDigitsDo: [:digits :wholeCount |
            self exponent abs <= 53 ifTrue: [^self print: digits withPointAfter: wholeCount on: aStream].
            self print: digits withPointAfter: 1 on: aStream.
            aStream nextPut: $d; print: wholeCount - 1]
    ]

    shortestDigitsDo: aBlock [
        "Evaluates aBlock with my significant digits, and the number of places from the first of them to the point."
        <category: 'private'>
        | text mantissa all first |
        text := self decimalString.
        mantissa := text copyUpTo: $e.
        all := mantissa copyWithout: $..
        first := all findFirst: [:each | each ~= $0].
        ^aBlock
            value: (all copyFrom: first to: (all findLast: [:each | each ~= $0]))
            value: (mantissa indexOf: $.) - first + (text copyAfter: $e) asInteger
    ]

    print: digits withPointAfter: count on: aStream [
        <category: 'private'>
        count <= 0 ifTrue: [^aStream nextPutAll: '0.'; next: count negated put: $0; nextPutAll: digits].
        count >= digits size ifTrue: [
            ^aStream nextPutAll: digits; next: count - digits size put: $0; nextPutAll: '.0'].
        aStream nextPutAll: (digits first: count); nextPut: $.; nextPutAll: (digits allButFirst: count)
    ]
]

ScaledDecimal extend [
    printOn: aStream [
        <category: 'printing'>
        aStream display: self; nextPut: $s; print: scale
    ]

    displayOn: aStream [
        "The digits beyond my scale are cut off, not rounded."
        <category: 'printing'>
        (self asExactFraction truncateTo: (10 raisedTo: scale) reciprocal) printOn: aStream showingDecimalPlaces: scale
    ]
]

Date extend [
    printOn: aStream [
        <category: 'printing'>
        self printOn: aStream format: #(1 2 3 $- 2 1)
    ]
]

Time extend [
    printOn: aStream [
        <category: 'printing'>
        aStream print: self hour.
        {self minute. self second} do: [:each | aStream nextPut: $:; nextPutAll: (each printPaddedWith: $0 to: 2)]
    ]
]

Point extend [
    printOn: aStream [
        <category: 'printing'>
        aStream print: x; nextPut: $@; print: y
    ]
]

Rectangle extend [
    printOn: aStream [
        <category: 'printing'>
        aStream print: self origin; nextPutAll: ' corner: '; print: self corner
    ]
]
