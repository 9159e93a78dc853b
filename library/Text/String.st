ArrayedCollection subclass: String [
    | wide |
    <shape: #byte>
    <alias: #ByteString>
    <alias: #WideString>
    <alias: #UnicodeString>
    <alias: #CharacterSequence>
    <comment: 'I am a sequence of Characters. My bytes hold them while they are all Latin-1. Once another is stored,
        `wide` holds a WordArray of all my code points, and my bytes mean nothing.'>
    <category: 'Text'>

    String class >> new: size [
        <category: 'instance creation'>
        ^self basicNew: size
    ]

    String class >> fromString: aString [
        <category: 'instance creation'>
        ^self withAll: aString
    ]

    String class >> fromByteArray: bytes [
        <category: 'instance creation'>
        ^bytes asString
    ]

    String class >> value: code [
        <category: 'instance creation'>
        ^(Character value: code) asString
    ]

    String class >> readFrom: aStringOrStream [
        "Answer the String whose literal comes next."
        <category: 'instance creation'>
        | input |
        input := aStringOrStream readStream.
        input skipTo: $'.
        ^self streamContents: [:output |
            [output nextPutAll: (input upTo: $').
            input peekFor: $'] whileTrue: [output nextPut: $']]
    ]

    String class >> from: characters [
        <category: 'instance creation'>
        ^self withAll: characters
    ]

    String class >> cr [
        <category: 'constants'>
        ^self with: Character cr
    ]

    String class >> lf [
        <category: 'constants'>
        ^self with: Character lf
    ]

    String class >> crlf [
        <category: 'constants'>
        ^self with: Character cr with: Character lf
    ]

    String class >> crlfcrlf [
        <category: 'constants'>
        ^self crlf , self crlf
    ]

    String class >> space [
        <category: 'constants'>
        ^self with: Character space
    ]

    String class >> tab [
        <category: 'constants'>
        ^self with: Character tab
    ]

    String class >> loremIpsum [
        "Answer the printers' filler text."
        <category: 'constants'>
        ^'Lorem ipsum dolor sit amet, consectetur adipisicing elit, sed do eiusmod tempor incididunt ut labore et '
            , 'dolore magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris nisi ut aliquip '
            , 'ex ea commodo consequat. Duis aute irure dolor in reprehenderit in voluptate velit esse cillum dolore eu '
            , 'fugiat nulla pariatur. Excepteur sint occaecat cupidatat non proident, sunt in culpa qui officia '
            , 'deserunt mollit anim id est laborum.'
    ]

    String class >> loremIpsum: size [
        <category: 'constants'>
        | paragraph |
        paragraph := self loremIpsum , self cr.
        ^(paragraph repeat: size // paragraph size + 1) first: size
    ]

    at: index [
        <category: 'accessing'>
        <often>
        ^Character value: (self basicAt: index)
    ]

    at: index put: aCharacter [
        <category: 'accessing'>
        <often>
        aCharacter isCharacter ifFalse: [^self errorImproperStore].
        self basicAt: index put: aCharacter codePoint.
        ^aCharacter
    ]

    basicAt: index [
        "Answer a code point."
        <category: 'accessing'>
        ^wide ifNil: [self latin1At: index] ifNotNil: [self wideAt: index]
    ]

    basicAt: index put: code [
        <category: 'accessing'>
        ^wide ifNil: [self latin1At: index put: code] ifNotNil: [self wideAt: index put: code]
    ]

    byteAt: index [
        <category: 'accessing'>
        ^self basicAt: index
    ]

    byteAt: index put: code [
        <category: 'accessing'>
        ^self basicAt: index put: code
    ]

    byteSize [
        <category: 'accessing'>
        ^self isWideString ifTrue: [4 * self size] ifFalse: [self size]
    ]

    string [
        <category: 'accessing'>
        ^self
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <category: 'accessing'>
        <runtime: 'string_replace' answers: #(self)>
        self replaceEachFrom: start to: stop with: replacement startingAt: replacementStart
    ]

    isString [
        <category: 'testing'>
        ^true
    ]

    isWideString [
        "Answer whether I have a character beyond Latin-1."
        <category: 'testing'>
        <runtime: 'string_is_wide' answers: #(Boolean)>
    ]

    isByteString [
        <category: 'testing'>
        ^self isWideString not
    ]

    isOctetString [
        <category: 'testing'>
        ^self isByteString
    ]

    isAsciiString [
        <category: 'testing'>
        ^self allSatisfy: [:each | each isAscii]
    ]

    isAllDigits [
        <category: 'testing'>
        ^self notEmpty and: [self allSatisfy: [:each | each isDigit]]
    ]

    isAllAlphaNumerics [
        <category: 'testing'>
        ^self allSatisfy: [:each | each isAlphaNumeric]
    ]

    isAllSeparators [
        <category: 'testing'>
        ^self allSatisfy: [:each | each isSeparator]
    ]

    startsWithDigit [
        <category: 'testing'>
        ^self notEmpty and: [self first isDigit]
    ]

    endsWithDigit [
        <category: 'testing'>
        ^self notEmpty and: [self last isDigit]
    ]

    endsWithAColon [
        <category: 'testing'>
        ^self notEmpty and: [self last == $:]
    ]

    = anObject [
        "A String equals a Symbol with the same characters. Most comparisons are settled without a call."
        <category: 'comparing'>
        <often>
        ((anObject isKindOf: String) and: [self size = anObject size]) ifFalse: [^false].
        self size = 0 ifTrue: [^true].
        ^(self basicAt: 1) = (anObject basicAt: 1) and: [self size = 1 or: [self hasSameCharactersAs: anObject]]
    ]

    hash [
        <category: 'comparing'>
        <often>
        <runtime: 'string_hash' answers: #(SmallInteger)>
    ]

    < aString [
        "Strings are ordered by code point, so case matters."
        <category: 'comparing'>
        ^(self orderWith: aString) < 0
    ]

    <= aString [
        <category: 'comparing'>
        ^(self orderWith: aString) <= 0
    ]

    > aString [
        <category: 'comparing'>
        ^(self orderWith: aString) > 0
    ]

    >= aString [
        <category: 'comparing'>
        ^(self orderWith: aString) >= 0
    ]

    between: min and: max [
        <category: 'comparing'>
        ^self >= min and: [self <= max]
    ]

    compare: aString [
        "Answer 1, 2 or 3 as I come before, with or after aString, ignoring case."
        <category: 'comparing'>
        ^self compare: aString caseSensitive: false
    ]

    compare: aString caseSensitive: caseMatters [
        <category: 'comparing'>
        ^2 + (caseMatters
            ifTrue: [self orderWith: aString]
            ifFalse: [self asLowercase orderWith: aString asLowercase])
    ]

    threeWayCompareTo: aString [
        <category: 'comparing'>
        ^self orderWith: aString
    ]

    sameAs: aString [
        <category: 'comparing'>
        ^self size = aString size and: [(self compare: aString) = 2]
    ]

    caseInsensitiveLessOrEqual: aString [
        <category: 'comparing'>
        ^(self compare: aString) <= 2
    ]

    caseSensitiveLessOrEqual: aString [
        <category: 'comparing'>
        ^self <= aString
    ]

    charactersExactlyMatching: aString [
        "Answer the length of our common prefix."
        <category: 'comparing'>
        1 to: (self size min: aString size) do: [:index | (self at: index) == (aString at: index) ifFalse: [^index - 1]].
        ^self size min: aString size
    ]

    howManyMatch: aString [
        "Answer at how many indexes we have the same character."
        <category: 'comparing'>
        ^(1 to: (self size min: aString size)) count: [:index | (self at: index) == (aString at: index)]
    ]

    String class >> findFirstInString: aString inSet: flags startingAt: start [
        "Answers the index of the first Latin-1 character whose byte in flags is not zero, or 0."
        <category: 'searching'>
        start to: aString size do: [:index |
            (flags at: (aString at: index) codePoint + 1 ifAbsent: [0]) = 0 ifFalse: [^index]].
        ^0
    ]

    shallowCopy [
        <category: 'copying'>
        ^super shallowCopy unshareCodes
    ]

    , aCollection [
        <category: 'copying'>
        ^(self hasPlainCopies and: [aCollection isString])
            ifTrue: [self concatenatedWith: aCollection]
            ifFalse: [super , aCollection asAppendable]
    ]

    copyFrom: start to: stop [
        <category: 'copying'>
        self hasPlainCopies ifFalse: [^super copyFrom: start to: stop].
        ^start == stop ifTrue: [(self at: start) asString] ifFalse: [self substringFrom: start to: stop]
    ]

    repeat: count [
        <category: 'copying'>
        ^String new: self size * count streamContents: [:stream | count timesRepeat: [stream nextPutAll: self]]
    ]

    printOn: aStream [
        <category: 'printing'>
        self storeOn: aStream
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPut: $'.
        self do: [:each |
            each == $' ifTrue: [aStream nextPut: each].
            aStream nextPut: each].
        aStream nextPut: $'
    ]

    displayString [
        <category: 'printing'>
        ^self asString
    ]

    joinTo: aStream [
        <category: 'printing'>
        ^aStream nextPutAll: self
    ]

    join: pieces [
        "Answer the text of each piece, with me between them."
        <category: 'printing'>
        ^String streamContents: [:stream |
            pieces do: [:each | stream nextPutAll: each asString] separatedBy: [stream nextPutAll: self]]
    ]

    latin1At: index [
        <category: 'private'>
        <primitive: 'basicAt'>
        ^self errorBadIndex: index
    ]

    latin1At: index put: code [
        <category: 'private'>
        <primitive: 'basicAtPut'>
        ^self widenAt: index put: code
    ]

    wideAt: index [
        <category: 'private'>
        <seldom>
        ^wide basicAt: index
    ]

    wideAt: index put: code [
        <category: 'private'>
        <seldom>
        ^wide basicAt: index put: code
    ]

    widenAt: index put: code [
        <category: 'private'>
        <noInline>
        (code isInteger and: [code between: 256 and: 16r10FFFF]) ifFalse: [^self errorBadIndex: index orValue: code].
        self widen.
        ^wide basicAt: index put: code
    ]

    widen [
        <category: 'private'>
        <runtime: 'string_widen' answers: #(self)>
    ]

    unshareCodes [
        <category: 'private'>
        wide ifNotNil: [:codes | wide := codes shallowCopy]
    ]

    hasPlainCopies [
        <category: 'private'>
        ^self species == String
    ]

    replaceEachFrom: start to: stop with: replacement startingAt: replacementStart [
        "Bytes stand for Latin-1 characters."
        <category: 'private'>
        | offset |
        offset := replacementStart - start.
        start to: stop do: [:index |
            | element |
            element := replacement at: index + offset.
            self at: index put: (replacement isByteArray ifTrue: [Character value: element] ifFalse: [element])]
    ]

    hasSameCharactersAs: aString [
        <category: 'private'>
        <runtime: 'string_equal' answers: #(Boolean)>
    ]

    concatenatedWith: aString [
        <category: 'private'>
        <runtime: 'string_concatenate' answers: #(String)>
        ^super , aString
    ]

    substringFrom: start to: stop [
        <category: 'private'>
        <runtime: 'string_copy' answers: #(String)>
        ^super copyFrom: start to: stop
    ]

    orderWith: aString [
        "Answer -1, 0 or 1."
        <category: 'private'>
        <runtime: 'string_compare' answers: #(SmallInteger)>
        ^self error: 'A String can only be compared with a String'
    ]

    asCodeToCompare [
        "Reading me as a number would put the number parser in every program that sorts."
        <category: 'private'>
        <seldom>
        ^self error: 'a Character cannot be compared with a String'
    ]

    followedBySelector: aSymbol [
        "Only for Message, so that the compiler mixes its selector with no other Symbol."
        <category: 'private'>
        <runtime: 'string_concatenate' answers: #(String)>
        ^self error: 'a selector must be a Symbol'
    ]
]
