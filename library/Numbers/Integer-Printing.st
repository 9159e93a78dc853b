"Integers in other bases, padded, grouped and in words."

Integer extend [
    radix: radix [
        <category: 'printing'>
        ^self printStringBase: radix
    ]

    printStringRadix: radix [
        "Answer my literal in that radix, as in 16rFF."
        <category: 'printing'>
        ^(self < 0 ifTrue: ['-'] ifFalse: ['']), radix printString, 'r', (self abs printStringBase: radix)
    ]

    printStringHex [
        <category: 'printing'>
        ^self printStringBase: 16
    ]

    storeStringHex [
        <category: 'printing'>
        ^self storeStringBase: 16
    ]

    hex [
        <category: 'printing'>
        ^self printStringRadix: 16
    ]

    hexString [
        <category: 'printing'>
        ^self hex
    ]

    storeStringBase: radix length: width padded: withZeros [
        <category: 'printing'>
        | prefix |
        prefix := (self < 0 ifTrue: ['-'] ifFalse: ['']), (radix = 10 ifTrue: [''] ifFalse: [radix printString, 'r']).
        withZeros ifTrue: [^prefix, (self abs printPaddedWith: $0 to: width - prefix size base: radix)].
        ^(self storeStringBase: radix) padLeftTo: width
    ]

    printOn: aStream base: radix showRadix: showsRadix [
        <category: 'printing'>
        aStream nextPutAll: (showsRadix ifTrue: [self printStringRadix: radix] ifFalse: [self printStringBase: radix])
    ]

    printOn: aStream base: radix nDigits: count [
        <category: 'printing'>
        self printOn: aStream base: radix length: count padded: true
    ]

    printOn: aStream base: radix length: width padded: withZeros [
        <category: 'printing'>
        aStream nextPutAll: (self printPaddedWith: (withZeros ifTrue: [$0] ifFalse: [$ ]) to: width base: radix)
    ]

    printStringBase: radix length: width padded: withZeros [
        <category: 'printing'>
        ^self printPaddedWith: (withZeros ifTrue: [$0] ifFalse: [$ ]) to: width base: radix
    ]

    printStringBase: radix nDigits: count [
        <category: 'printing'>
        ^self printPaddedWith: $0 to: count base: radix
    ]

    printStringLength: width [
        <category: 'printing'>
        ^self printStringLength: width padded: false
    ]

    printStringLength: width padded: withZeros [
        <category: 'printing'>
        ^self printStringBase: 10 length: width padded: withZeros
    ]

    printStringPadded: width [
        <category: 'printing'>
        ^self printPaddedWith: $0 to: width
    ]

    printPaddedWith: aCharacter to: width [
        <category: 'printing'>
        ^self printPaddedWith: aCharacter to: width base: 10
    ]

    printPaddedWith: aCharacter to: width base: radix [
        "Zeros go after my sign, and any other padding before it."
        <category: 'printing'>
        | text |
        (self < 0 and: [aCharacter = $0]) ifTrue: [^'-', (self negated printPaddedWith: $0 to: width - 1 base: radix)].
        text := self printStringBase: radix.
        ^text size >= width ifTrue: [text] ifFalse: [(String new: width - text size withAll: aCharacter), text]
    ]

    asTwoCharacterString [
        <category: 'printing'>
        ^(self printPaddedWith: $0 to: 2) first: 2
    ]

    printSeparatedBy: aCharacter every: count signed: showsPlus on: aStream [
        <category: 'printing'>
        self printSeparatedBy: aCharacter every: count signed: showsPlus base: 10 on: aStream
    ]

    printSeparatedBy: aCharacter every: count signed: showsPlus base: radix on: aStream [
        <category: 'printing'>
        | digits |
        self < 0 ifTrue: [aStream nextPut: $-] ifFalse: [showsPlus ifTrue: [aStream nextPut: $+]].
        digits := self abs printStringBase: radix.
        digits withIndexDo: [:digit :index |
            aStream nextPut: digit.
            (index < digits size and: [digits size - index \\ count = 0]) ifTrue: [aStream nextPut: aCharacter]]
    ]

    printWithCommasOn: aStream [
        <category: 'printing'>
        self printSeparatedBy: $, every: 3 signed: false base: 10 on: aStream
    ]

    asStringWithCommas [
        <category: 'printing'>
        ^String streamContents: [:stream | self printWithCommasOn: stream]
    ]

    printStringWithCommas [
        <category: 'printing'>
        ^self asStringWithCommas
    ]

    numberOfDigits [
        <category: 'printing'>
        ^self numberOfDigitsInBase: 10
    ]

    decimalDigitLength [
        <category: 'printing'>
        ^self numberOfDigits
    ]

    numberOfDigitsInBase: radix [
        <category: 'printing'>
        ^(self abs printStringBase: radix) size
    ]

    decimalDigitAt: index [
        "Answer a digit of my magnitude; the first is the least significant."
        <category: 'printing'>
        ^self abs // (10 raisedToInteger: index - 1) \\ 10
    ]

    crossSumBase: radix [
        "Answer the sum of the digits of my magnitude."
        <category: 'printing'>
        ^(self abs printStringBase: radix) inject: 0 into: [:sum :digit | sum + digit digitValue]
    ]

    digitSum [
        <category: 'printing'>
        ^self crossSumBase: 10
    ]

    printStringRoman [
        <category: 'printing'>
        | rest |
        rest := self abs.
        ^String streamContents: [:stream |
            self < 0 ifTrue: [stream nextPut: $-].
            #(1000 'M' 900 'CM' 500 'D' 400 'CD' 100 'C' 90 'XC' 50 'L' 40 'XL' 10 'X' 9 'IX' 5 'V' 4 'IV' 1 'I')
                pairsDo: [:worth :letters |
                    rest // worth timesRepeat: [stream nextPutAll: letters].
                    rest := rest \\ worth]]
    ]

    romanString [
        <category: 'printing'>
        ^self printStringRoman
    ]

    asWords [
        "Answer my name in English, as in 'one thousand, two hundred thirty-four'."
        <category: 'printing'>
        self < 0 ifTrue: [^'negative ', self negated asWords].
        self < 100 ifTrue: [^self wordsBelowHundred].
        self < 1000 ifTrue: [^self words: (self // 100) asWords, ' hundred' then: ' ' below: 100].
        ^self wordsFromThousand
    ]

    humanReadableByteSizeString [
        <category: 'printing'>
        ^(self sizeStringInPowersOf: 1024) asUppercase
    ]

    humanReadableSISizeString [
        <category: 'printing'>
        ^self sizeStringInPowersOf: 1000
    ]

    words: leadingWords then: separator below: unit [
        <category: 'private'>
        ^self \\ unit = 0 ifTrue: [leadingWords] ifFalse: [leadingWords, separator, (self \\ unit) asWords]
    ]

    wordsBelowHundred [
        <category: 'private'>
        | tens |
        self < 20 ifTrue: [
            ^#('zero' 'one' 'two' 'three' 'four' 'five' 'six' 'seven' 'eight' 'nine' 'ten' 'eleven' 'twelve' 'thirteen'
                'fourteen' 'fifteen' 'sixteen' 'seventeen' 'eighteen' 'nineteen') at: self + 1].
        tens := #('twenty' 'thirty' 'forty' 'fifty' 'sixty' 'seventy' 'eighty' 'ninety') at: self // 10 - 1.
        ^self words: tens then: '-' below: 10
    ]

    wordsFromThousand [
        <category: 'private'>
        | names index unit |
        names := #('thousand' 'million' 'billion' 'trillion' 'quadrillion' 'quintillion' 'sextillion' 'septillion'
            'octillion' 'nonillion' 'decillion').
        index := self numberOfDigits - 1 // 3 min: names size.
        unit := 1000 raisedToInteger: index.
        ^self words: (self // unit) asWords, ' ', (names at: index) then: ', ' below: unit
    ]

    sizeStringInPowersOf: base [
        <category: 'private'>
        | power |
        self abs < base ifTrue: [^self printString , ' B'].
        power := (self abs floorLog: base) min: 8.
        ^(self / (base raisedTo: power) printShowingDecimalPlaces: 2) , ' ' , ('kMGTPEZY' at: power) asString , 'B'
    ]
]
