"GNU Smalltalk's strings, which never equal a Symbol, with their templates and regular expressions."

String extend [
    <alias: #CharacterArray>
    <alias: #UnicodeString>

    = anObject [
        <category: 'comparing'>
        ^self class == anObject class and: [self hasSameCharactersAs: anObject]
    ]

    match: text ignoreCase: ignoresCase [
        <category: 'comparing'>
        ^ignoresCase ifTrue: [self match: text] ifFalse: [self matchExactCase: text]
    ]

    asInteger [
        "Answers the integer that I start with, or 0."
        <category: 'converting'>
        | sign count |
        sign := (self beginsWith: '-') ifTrue: [1] ifFalse: [0].
        count := sign.
        [count < self size and: [(self at: count + 1) isDigit]] whileTrue: [count := count + 1].
        ^count = sign ifTrue: [0] ifFalse: [(self first: count) asSignedInteger]
    ]

    trimSeparators [
        <category: 'converting'>
        ^self trimBoth
    ]

    asUnicodeString [
        <category: 'converting'>
        ^self
    ]

    isNumeric [
        <category: 'testing'>
        ^self matchesRegex: '-?\d+(\.\d+)?([edq]-?\d+)?'
    ]

    % arguments [
        "Answers me with each %1 to %9 replaced by that argument, %(key) by the one with that key, %<yes|no>1 by one
         of the two as the argument is true or false, and %% by a percent sign."
        <category: 'templates'>
        | template |
        template := self readStream.
        ^String streamContents: [:result |
            [template atEnd] whileFalse: [
                result nextPutAll: (template upTo: $%).
                template atEnd ifFalse: [result display: (self fieldFrom: template with: arguments)]]]
    ]

    bindWith: first [
        <category: 'templates'>
        ^self % {first}
    ]

    bindWith: first with: second [
        <category: 'templates'>
        ^self % {first. second}
    ]

    bindWith: first with: second with: third [
        <category: 'templates'>
        ^self % {first. second. third}
    ]

    bindWith: first with: second with: third with: fourth [
        <category: 'templates'>
        ^self % {first. second. third. fourth}
    ]

    bindWithArguments: arguments [
        <category: 'templates'>
        ^self % arguments
    ]

    =~ pattern [
        <category: 'regular expressions'>
        ^self searchRegex: pattern
    ]

    ~ pattern [
        <category: 'regular expressions'>
        ^pattern asRegex search: self
    ]

    matchRegex: pattern [
        <category: 'regular expressions'>
        ^self matchesRegex: pattern
    ]

    searchRegex: pattern [
        <category: 'regular expressions'>
        ^RegexResults of: pattern asRegex in: self
    ]

    allOccurrencesOfRegex: pattern [
        <category: 'regular expressions'>
        ^self allRegexMatches: pattern
    ]

    occurrencesOfRegex: pattern [
        <category: 'regular expressions'>
        ^(self allRegexMatches: pattern) size
    ]

    onOccurrencesOfRegex: pattern do: aBlock [
        <category: 'regular expressions'>
        (self allRangesOfRegexMatches: pattern) do: [:range |
            aBlock value: (RegexResults of: pattern asRegex in: self from: range first)]
    ]

    copyReplacingRegex: pattern with: template [
        "In the template, %1 stands for the first group, and so on."
        <category: 'regular expressions'>
        | results |
        results := self searchRegex: pattern.
        ^results matched
            ifTrue: [self copyReplaceFrom: results from to: results to with: template % results]
            ifFalse: [self copy]
    ]

    copyReplacingAllRegex: pattern with: template [
        <category: 'regular expressions'>
        | next |
        next := 1.
        ^String streamContents: [:stream |
            self onOccurrencesOfRegex: pattern do: [:results |
                stream nextPutAll: (self copyFrom: next to: results from - 1); nextPutAll: template % results.
                next := results to + 1].
            stream nextPutAll: (self allButFirst: next - 1)]
    ]

    replacingRegex: pattern with: template [
        <category: 'regular expressions'>
        ^self copyReplacingRegex: pattern with: template
    ]

    replacingAllRegex: pattern with: template [
        <category: 'regular expressions'>
        ^self copyReplacingAllRegex: pattern with: template
    ]

    tokenize: pattern [
        <category: 'regular expressions'>
        ^(self splitOn: pattern asRegex) asArray
    ]

    indexOfRegex: pattern [
        <category: 'regular expressions'>
        ^self indexOfRegex: pattern ifAbsent: [nil]
    ]

    indexOfRegex: pattern ifAbsent: aBlock [
        <category: 'regular expressions'>
        ^(self searchRegex: pattern) ifMatched: [:results | results matchInterval] ifNotMatched: aBlock
    ]

    searchRegex: pattern startingAt: start [
        <category: 'regular expressions'>
        ^RegexResults of: pattern asRegex in: self from: start
    ]

    allOccurrencesOfRegex: pattern do: aBlock [
        <category: 'regular expressions'>
        (self allOccurrencesOfRegex: pattern) do: aBlock
    ]

    escapeRegex [
        <category: 'regular expressions'>
        ^String streamContents: [:stream |
            self do: [:each |
                ('\^$.|?*+()[]{}:' includes: each) ifTrue: [stream nextPut: $\].
                stream nextPut: each]]
    ]

    fieldFrom: template with: arguments [
        <category: 'private'>
        | yes no |
        (template peekFor: $%) ifTrue: [^'%'].
        (template peekFor: $() ifTrue: [^arguments at: (template upTo: $))].
        (template peekFor: $<) ifFalse: [^arguments at: template next digitValue].
        yes := template upTo: $|.
        no := template upTo: $>.
        ^(self fieldFrom: template with: arguments) ifTrue: [yes] ifFalse: [no]
    ]

    hasSameCharactersAs: aString [
        <category: 'private'>
        <runtime: 'string_equal' answers: #(Boolean)>
    ]
]

Symbol extend [
    = anObject [
        <category: 'comparing'>
        ^self == anObject
    ]
]

Character extend [
    value [
        <category: 'accessing'>
        ^self codePoint
    ]

    Character class >> nul [
        <category: 'constants'>
        ^self value: 0
    ]

    Character class >> esc [
        <category: 'constants'>
        ^self value: 27
    ]

    Character class >> bell [
        <category: 'constants'>
        ^self value: 7
    ]

    Character class >> ff [
        <category: 'constants'>
        ^self newPage
    ]

    Character class >> asciiValue: anInteger [
        <category: 'instance creation'>
        ^self value: anInteger
    ]
]
