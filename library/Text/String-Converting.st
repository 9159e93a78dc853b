String extend [
    asString [
        <category: 'converting'>
        ^self
    ]

    asSymbol [
        <category: 'converting'>
        ^Symbol intern: self
    ]

    asByteString [
        <category: 'converting'>
        ^self asString
    ]

    asWideString [
        <category: 'converting'>
        ^self asString
    ]

    asOctetString [
        <category: 'converting'>
        ^self asString
    ]

    asByteArray [
        "Answer a byte for each character, or four, most significant first, if any is beyond Latin-1."
        <category: 'converting'>
        | bytes |
        bytes := ByteArray new: self byteSize.
        bytes size = self size
            ifTrue: [1 to: self size do: [:index | bytes at: index put: (self basicAt: index)]]
            ifFalse: [1 to: self size do: [:index |
                bytes unsignedLongAt: 4 * index - 3 put: (self basicAt: index) bigEndian: true]].
        ^bytes
    ]

    asCharacter [
        <category: 'converting'>
        ^self first
    ]

    asNumber [
        <category: 'numbers'>
        ^Number readFrom: self trimBoth
    ]

    asInteger [
        "Answer the first integer in me, or nil if I have no digit."
        <category: 'numbers'>
        ^self asSignedInteger
    ]

    asSignedInteger [
        <category: 'numbers'>
        | start magnitude |
        start := self findFirst: [:each | each isDigit].
        start = 0 ifTrue: [^nil].
        magnitude := self valueOfDigitsAt: start.
        ^(start > 1 and: [(self at: start - 1) == $-]) ifTrue: [magnitude negated] ifFalse: [magnitude]
    ]

    asUnsignedInteger [
        <category: 'numbers'>
        | start |
        start := self findFirst: [:each | each isDigit].
        ^start = 0 ifFalse: [self valueOfDigitsAt: start]
    ]

    initialIntegerOrNil [
        <category: 'numbers'>
        ^self startsWithDigit ifTrue: [self asUnsignedInteger]
    ]

    numericSuffix [
        "Answer the integer that I end in, or zero."
        <category: 'numbers'>
        ^(self allButFirst: (self findLast: [:each | each isDigit not])) asUnsignedInteger ifNil: [0]
    ]

    romanNumber [
        "Answer my value as a Roman numeral."
        <category: 'numbers'>
        | total largest |
        total := largest := 0.
        self reverseDo: [:each |
            | value |
            each == $- ifTrue: [^total negated].
            value := #(1 5 10 50 100 500 1000)
                at: ('IVXLCDM' indexOf: each)
                ifAbsent: [^self error: 'Not a Roman numeral: ' , self].
            total := value < largest ifTrue: [total - value] ifFalse: [total + value].
            largest := largest max: value].
        ^total
    ]

    stemAndNumericSuffix [
        <category: 'numbers'>
        ^{self trimRight: [:each | each isDigit]. self numericSuffix}
    ]

    asUppercase [
        <category: 'case'>
        ^self collect: [:each | each asUppercase]
    ]

    asLowercase [
        <category: 'case'>
        ^self collect: [:each | each asLowercase]
    ]

    translateToUppercase [
        <category: 'case'>
        self replace: [:each | each asUppercase]
    ]

    translateToLowercase [
        <category: 'case'>
        self replace: [:each | each asLowercase]
    ]

    capitalized [
        <category: 'case'>
        ^self withFirst: [:first | first asUppercase]
    ]

    uncapitalized [
        <category: 'case'>
        ^self withFirst: [:first | first asLowercase]
    ]

    withFirstCharacterDownshifted [
        <category: 'case'>
        ^self uncapitalized
    ]

    asCamelCase [
        <category: 'case'>
        ^'' join: (self substrings collect: [:word | word capitalized])
    ]

    translated [
        <category: 'case'>
        ^self
    ]

    trim [
        <category: 'trimming'>
        ^self trimBoth
    ]

    trimmed [
        <category: 'trimming'>
        ^self trimBoth
    ]

    trimBoth [
        <category: 'trimming'>
        ^self trimBoth: [:each | each isSeparator]
    ]

    trimLeft [
        <category: 'trimming'>
        ^self trimLeft: [:each | each isSeparator]
    ]

    trimRight [
        <category: 'trimming'>
        ^self trimRight: [:each | each isSeparator]
    ]

    trimBoth: aBlock [
        <category: 'trimming'>
        ^self trimLeft: aBlock right: aBlock
    ]

    trimLeft: aBlock [
        <category: 'trimming'>
        ^self trimLeft: aBlock right: [:each | false]
    ]

    trimRight: aBlock [
        <category: 'trimming'>
        ^self trimLeft: [:each | false] right: aBlock
    ]

    trimLeft: leftBlock right: rightBlock [
        <category: 'trimming'>
        | start stop |
        start := self indexOrEndFrom: 1 where: [:each | (leftBlock value: each) not].
        stop := self size.
        [stop >= start and: [rightBlock value: (self at: stop)]] whileTrue: [stop := stop - 1].
        ^self copyFrom: start to: stop
    ]

    withBlanksTrimmed [
        <category: 'trimming'>
        ^self trimBoth
    ]

    withoutLeadingBlanks [
        <category: 'trimming'>
        ^self trimLeft
    ]

    withoutTrailingBlanks [
        <category: 'trimming'>
        ^self trimRight
    ]

    withBlanksCondensed [
        "Answer me trimmed, with only the first separator of each run."
        <category: 'trimming'>
        ^String streamContents: [:stream |
            self trimBoth do: [:each |
                (each isSeparator and: [stream last isSeparator]) ifFalse: [stream nextPut: each]]]
    ]

    withSeparatorsCompacted [
        "Answer a copy with one space for each run of separators."
        <category: 'trimming'>
        ^String streamContents: [:stream |
            self do: [:each |
                each isSeparator
                    ifTrue: [stream peekLast == Character space ifFalse: [stream space]]
                    ifFalse: [stream nextPut: each]]]
    ]

    withoutPrefix: prefix [
        <category: 'trimming'>
        ^(self beginsWith: prefix) ifTrue: [self allButFirst: prefix size] ifFalse: [self]
    ]

    withoutSuffix: suffix [
        <category: 'trimming'>
        ^(self endsWith: suffix) ifTrue: [self allButLast: suffix size] ifFalse: [self]
    ]

    withoutPeriodSuffix [
        <category: 'trimming'>
        ^(self copyUpTo: $.) ifEmpty: [self]
    ]

    withoutLeadingDigits [
        <category: 'trimming'>
        ^self trimLeft: [:each | each isDigit or: [each isSeparator]]
    ]

    withoutTrailingDigits [
        <category: 'trimming'>
        ^self trimRight: [:each | each isDigit or: [each isSeparator]]
    ]

    withoutQuoting [
        <category: 'trimming'>
        ^(self size >= 2 and: [self first == self last and: ['''"' includes: self first]])
            ifTrue: [self copyFrom: 2 to: self size - 1]
            ifFalse: [self]
    ]

    onlyLetters [
        <category: 'trimming'>
        ^self select: [:each | each isLetter]
    ]

    copyReplaceTokens: old with: new [
        "Replace old only where it is not part of a longer identifier."
        <category: 'replacing'>
        ^String streamContents: [:stream |
            old split: self indicesDo: [:start :stop |
                stream next: stop - start + 1 putAll: self startingAt: start.
                stop < self size ifTrue: [
                    stream nextPutAll: (((self hasTokenishAt: stop) or: [self hasTokenishAt: stop + old size + 1])
                        ifTrue: [old]
                        ifFalse: [new])]]]
    ]

    translateWith: table [
        "Replace each Latin-1 character by the one at its code point plus one in table."
        <category: 'replacing'>
        self replace: [:each | each isOctetCharacter ifTrue: [table at: each codePoint + 1] ifFalse: [each]]
    ]

    asHTMLString [
        <category: 'replacing'>
        ^String streamContents: [:stream |
            self do: [:each |
                stream nextPutAll: (#('&amp;' '&lt;' '&gt;' '&quot;')
                    at: ('&<>"' indexOf: each)
                    ifAbsent: [each asString])]]
    ]

    copyUpToSubstring: aString [
        <category: 'copying'>
        | index |
        aString isEmpty ifTrue: [^String new].
        index := self findString: aString.
        ^self first: (index = 0 ifTrue: [self size] ifFalse: [index - 1])
    ]

    copyReplaceAll: old with: new asTokens: asTokens [
        <category: 'copying'>
        ^asTokens ifTrue: [self copyReplaceTokens: old with: new] ifFalse: [self copyReplaceAll: old with: new]
    ]

    escapeCharacter: aCharacter [
        "Answer me with each aCharacter doubled."
        <category: 'copying'>
        ^self copyReplaceAll: aCharacter asString with: (String with: aCharacter with: aCharacter)
    ]

    unescapeCharacter: aCharacter [
        <category: 'copying'>
        ^self copyReplaceAll: (String with: aCharacter with: aCharacter) with: aCharacter asString
    ]

    withoutTrailingNewlines [
        <category: 'copying'>
        ^self trimRight: [:each | String crlf includes: each]
    ]

    withFirst: aBlock [
        <category: 'private'>
        | copy |
        copy := self copyFrom: 1 to: self size.
        copy isEmpty ifFalse: [copy at: 1 put: (aBlock value: copy first)].
        ^copy
    ]

    hasTokenishAt: index [
        <category: 'private'>
        ^(index between: 1 and: self size) and: [(self at: index) tokenish]
    ]

    valueOfDigitsAt: start [
        <category: 'private'>
        <often>
        ^self valueOfDigitsFrom: start to: (self indexOrEndFrom: start where: [:each | each isDigit not]) - 1
    ]

    valueOfDigitsFrom: start to: stop [
        <category: 'private'>
        | value |
        stop - start >= 18 ifTrue: [^self valueOfManyDigitsFrom: start to: stop].
        value := 0.
        start to: stop do: [:index | value := value * 10 + (self at: index) digitValue].
        ^value
    ]

    valueOfManyDigitsFrom: start to: stop [
        "Halving makes this about as fast as multiplying."
        <category: 'private'>
        <seldom>
        | middle |
        middle := start + stop // 2.
        ^(self valueOfDigitsFrom: start to: middle) * (10 raisedToInteger: stop - middle)
            + (self valueOfDigitsFrom: middle + 1 to: stop)
    ]
]
