String extend [
    substrings [
        "Answer an Array of my words."
        <category: 'tokens'>
        ^(self tokensBetween: [:each | each isSeparator]) asArray
    ]

    substrings: separators [
        <category: 'tokens'>
        ^(self findTokens: separators) asArray
    ]

    subStrings [
        <category: 'tokens'>
        ^self substrings
    ]

    subStrings: separators [
        <category: 'tokens'>
        ^self substrings: separators
    ]

    findTokens: delimiters [
        "Answer an OrderedCollection of what lies between delimiters, a Character or several. No token is empty."
        <category: 'tokens'>
        delimiters isCharacter ifTrue: [^self tokensBetween: [:each | each == delimiters]].
        ^self tokensBetween: [:each | delimiters includes: each]
    ]

    findTokens: delimiters keep: keepers [
        "Each delimiter that is among keepers is a token too."
        <category: 'tokens'>
        | tokens start |
        tokens := OrderedCollection new.
        start := 1.
        [start <= self size] whileTrue: [
            | end |
            end := self findDelimiters: delimiters startingAt: start.
            end > start ifTrue: [tokens add: (self copyFrom: start to: end - 1)].
            (end <= self size and: [keepers includes: (self at: end)]) ifTrue: [tokens add: (self at: end) asString].
            start := end + 1].
        ^tokens
    ]

    findBetweenSubstrings: delimiters [
        "Like findTokens:, but a delimiter may be a String."
        <category: 'tokens'>
        | tokens start |
        tokens := OrderedCollection new.
        start := 1.
        [start <= self size] whileTrue: [
            | end |
            end := self findAnySubstring: delimiters startingAt: start.
            end > start ifTrue: [tokens add: (self copyFrom: start to: end - 1)].
            start := end + ((delimiters
                detect: [:each | self has: each asString at: end]
                ifFound: [:each | each asString size]
                ifNone: [1]) max: 1)].
        ^tokens
    ]

    parseLiterals [
        "Answer the Array that I would be between #( and )."
        <category: 'tokens'>
        ^(LiteralReader on: self readStream) nextLiterals
    ]

    splitCamelCase [
        "Answer my parts, each of which starts where a capital follows something else."
        <category: 'tokens'>
        ^self piecesCutWhere: [:left :right | right isUppercase and: [left isUppercase not]]
    ]

    lineIndicesDo: aBlock [
        "Give aBlock each line's start, its end, and the end of its CR, LF or CRLF."
        <category: 'lines'>
        | start |
        start := 1.
        [start <= self size] whileTrue: [
            | break end |
            break := self indexOrEndFrom: start where: [:each | each == Character lf or: [each == Character cr]].
            end := break min: self size.
            (end < self size and: [(self at: end) == Character cr and: [(self at: end + 1) == Character lf]])
                ifTrue: [end := end + 1].
            aBlock value: start value: break - 1 value: end.
            start := end + 1]
    ]

    linesDo: aBlock [
        <category: 'lines'>
        self lineIndicesDo: [:start :stop :end | aBlock value: (self copyFrom: start to: stop)]
    ]

    lines [
        <category: 'lines'>
        ^Array streamContents: [:stream | self linesDo: [:line | stream nextPut: line]]
    ]

    lineCount [
        <category: 'lines'>
        | count |
        count := 0.
        self lineIndicesDo: [:start :stop :end | count := count + 1].
        ^count
    ]

    lineNumber: anInteger [
        <category: 'lines'>
        ^self lines at: anInteger ifAbsent: [nil]
    ]

    withLineEndings: ending [
        <category: 'lines'>
        ^String new: self size streamContents: [:stream |
            self lineIndicesDo: [:start :stop :end |
                stream next: stop - start + 1 putAll: self startingAt: start.
                end > stop ifTrue: [stream nextPutAll: ending]]]
    ]

    withUnixLineEndings [
        <category: 'lines'>
        ^self withLineEndings: String lf
    ]

    withPlatformLineEndings [
        <category: 'lines'>
        ^self withUnixLineEndings
    ]

    withInternetLineEndings [
        <category: 'lines'>
        ^self withLineEndings: String crlf
    ]

    withInternalLineEndings [
        <category: 'lines'>
        ^self withLineEndings: String cr
    ]

    withSqueakLineEndings [
        <category: 'lines'>
        ^self withInternalLineEndings
    ]

    withCRs [
        <category: 'lines'>
        ^self copyReplaceAll: '\' with: String cr
    ]

    withNoLineLongerThan: width [
        "Answer a copy whose lines are broken at separators, or else within words, and joined by CRs."
        <category: 'lines'>
        width < 1 ifTrue: [^self error: 'A line must have room for a character'].
        ^String cr join: (Array streamContents: [:lines |
            self linesDo: [:line | line trimBoth wrapAt: width do: [:part | lines nextPut: part]]])
    ]

    lineNumberCorrespondingToIndex: index [
        "An index past my end is in my last line."
        <category: 'lines'>
        | count |
        count := 0.
        self lineIndicesDo: [:start :stop :end | start <= index ifTrue: [count := count + 1]].
        ^count
    ]

    lineCorrespondingToIndex: index [
        <category: 'lines'>
        ^index > self size ifTrue: [''] ifFalse: [self lineNumber: (self lineNumberCorrespondingToIndex: index)]
    ]

    trimLineSpaces [
        <category: 'lines'>
        ^String cr join: (self lines collect: [:each | each trimRight])
    ]

    keywords [
        "Answer an Array of my parts as a selector, each with its colon."
        <category: 'selectors'>
        ^Array streamContents: [:parts |
            | start |
            start := 1.
            [start <= self size] whileTrue: [
                | end |
                end := self indexOf: $: startingAt: start ifAbsent: [self size].
                parts nextPut: (self copyFrom: start to: end).
                start := end + 1]]
    ]

    numArgs [
        "Answer how many arguments I take as a selector, or -1 if I cannot be one."
        <category: 'selectors'>
        self isEmpty ifTrue: [^-1].
        (self allSatisfy: [:each | each isSpecial]) ifTrue: [^1].
        (self isKeywordsWhere: [:each | each isAlphaNumeric]) ifFalse: [^-1].
        ^self occurrencesOf: $:
    ]

    isLiteralSymbol [
        "Answer whether my characters after a # make a literal, with no quotes."
        <category: 'selectors'>
        ^self notEmpty and: [
            (self allSatisfy: [:each | each isSpecial])
                or: [self isKeywordsWhere: [:each | each isAsciiAlphaNumeric]]]
    ]

    findTokens: delimiters includes: aString [
        "Answer the first token that has aString in it, or nil."
        <category: 'splitting'>
        ^(self findTokens: delimiters) detect: [:each | each includesSubstring: aString] ifNone: [nil]
    ]

    findTokens: delimiters escapedBy: quotes [
        "Split as a line of CSV: no delimiter counts between a pair of quotes, where a doubled quote stands for itself.
         Each argument is a Character, several, or nil. Tokens may be empty."
        <category: 'splitting'>
        | input tokens token |
        input := self readStream.
        tokens := OrderedCollection new.
        [token := self nextTokenFrom: input before: delimiters escapedBy: quotes.
        input atEnd] whileFalse: [tokens add: token. input next].
        token ifNotEmpty: [tokens add: token].
        ^tokens
    ]

    isKeywordsWhere: isAlphaNumeric [
        "Answer whether I am one identifier, or several that each end in a colon."
        <category: 'private'>
        | previous |
        previous := $:.
        self do: [:each |
            (each == $_ or: [each == $: or: [isAlphaNumeric value: each]]) ifFalse: [^false].
            (previous == $: and: [each isFrom: $0 to: $:]) ifTrue: [^false].
            previous := each].
        ^previous == $: or: [(self includes: $:) not]
    ]

    tokensBetween: isDelimiter [
        <category: 'private'>
        | tokens start |
        tokens := OrderedCollection new.
        start := 1.
        [start <= self size] whileTrue: [
            | end |
            end := self indexOrEndFrom: start where: isDelimiter.
            end > start ifTrue: [tokens add: (self copyFrom: start to: end - 1)].
            start := end + 1].
        ^tokens
    ]

    wrapAt: width do: aBlock [
        <category: 'private'>
        | start |
        start := 1.
        [self size - start >= width] whileTrue: [
            | break |
            break := (start + width to: start + 1 by: -1)
                detect: [:index | (self at: index) isSeparator]
                ifNone: [start + width].
            aBlock value: (self copyFrom: start to: break - 1) trimRight.
            start := self indexOrEndFrom: break where: [:each | each isSeparator not]].
        aBlock value: (self copyFrom: start to: self size)
    ]

    nextTokenFrom: input before: delimiters escapedBy: quotes [
        <category: 'private'>
        | comesNext |
        comesNext := [:set | set isCollection ifTrue: [set includes: input peek] ifFalse: [set = input peek]].
        ^String streamContents: [:token |
            [input atEnd or: [(comesNext value: delimiters) and: [(comesNext value: quotes) not]]] whileFalse: [
                (comesNext value: quotes)
                    ifTrue: [token nextPutAll: (input nextDelimited: input peek)]
                    ifFalse: [token nextPut: input next]]]
    ]
]
