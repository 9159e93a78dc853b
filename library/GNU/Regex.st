"GNU Smalltalk's messages for regular expressions, which go to the text and take a pattern or a matcher."

String extend [
    =~ pattern [
        <category: 'searching'>
        ^self searchRegex: pattern
    ]

    ~ pattern [
        <category: 'searching'>
        ^pattern asRegex search: self
    ]

    matchRegex: pattern [
        <category: 'searching'>
        ^self matchesRegex: pattern
    ]

    searchRegex: pattern [
        <category: 'searching'>
        ^self searchRegex: pattern startingAt: 1
    ]

    searchRegex: pattern from: start to: stop [
        <category: 'searching'>
        ^(self first: stop) searchRegex: pattern startingAt: start
    ]

    indexOfRegex: pattern [
        <category: 'searching'>
        ^self indexOfRegex: pattern ifAbsent: [nil]
    ]

    indexOfRegex: pattern ifAbsent: aBlock [
        <category: 'searching'>
        ^self indexOfRegex: pattern startingAt: 1 ifAbsent: aBlock
    ]

    searchRegex: pattern startingAt: start [
        <category: 'searching'>
        | matcher |
        matcher := pattern asRegex.
        matcher search: self startingAt: start.
        ^RegexResults of: matcher in: self
    ]

    indexOfRegex: pattern startingAt: start [
        <category: 'searching'>
        ^self indexOfRegex: pattern startingAt: start ifAbsent: [nil]
    ]

    indexOfRegex: pattern startingAt: start ifAbsent: aBlock [
        <category: 'searching'>
        ^(self searchRegex: pattern startingAt: start) ifMatched: [:results | results matchInterval] ifNotMatched: aBlock
    ]

    allOccurrencesOfRegex: pattern [
        <category: 'enumerating'>
        | matches |
        matches := OrderedCollection new.
        self onOccurrencesOfRegex: pattern do: [:results | matches add: results match].
        ^matches
    ]

    occurrencesOfRegex: pattern [
        <category: 'enumerating'>
        ^(self allOccurrencesOfRegex: pattern) size
    ]

    onOccurrencesOfRegex: pattern do: aBlock [
        "An empty match does not count just after another match."
        <category: 'enumerating'>
        | matcher previousEnd |
        matcher := pattern asRegex.
        matcher rangesIn: self do: [:first :last |
            last = previousEnd ifFalse: [aBlock value: (RegexResults of: matcher in: self)].
            previousEnd := last]
    ]

    tokenize: pattern [
        "Answers what is between the matches. A match at my end is followed by nothing."
        <category: 'enumerating'>
        | pieces |
        pieces := (self splitOn: pattern asRegex) asArray.
        ^pieces last isEmpty ifTrue: [pieces allButLast] ifFalse: [pieces]
    ]

    allOccurrencesOfRegex: pattern do: aBlock [
        <category: 'enumerating'>
        (self allOccurrencesOfRegex: pattern) do: aBlock
    ]

    copyReplacingRegex: pattern with: template [
        "In the template, %1 stands for the first group, and so on."
        <category: 'replacing'>
        | results |
        results := self searchRegex: pattern.
        ^results matched
            ifTrue: [self copyReplaceFrom: results from to: results to with: template % results]
            ifFalse: [self copy]
    ]

    copyReplacingAllRegex: pattern with: template [
        <category: 'replacing'>
        | next |
        next := 1.
        ^String streamContents: [:stream |
            self onOccurrencesOfRegex: pattern do: [:results |
                stream nextPutAll: (self copyFrom: next to: results from - 1); nextPutAll: template % results.
                next := results to + 1].
            stream nextPutAll: (self allButFirst: next - 1)]
    ]

    replacingRegex: pattern with: template [
        <category: 'replacing'>
        ^self copyReplacingRegex: pattern with: template
    ]

    replacingAllRegex: pattern with: template [
        <category: 'replacing'>
        ^self copyReplacingAllRegex: pattern with: template
    ]

    escapeRegex [
        <category: 'converting'>
        ^String streamContents: [:stream |
            self do: [:each |
                ('\^$.|?*+()[]{}:' includes: each) ifTrue: [stream nextPut: $\].
                stream nextPut: each]]
    ]
]

RxMatcher extend [
    <alias: #Regex>

    RxMatcher class >> fromString: pattern [
        <category: 'instance creation'>
        ^self forString: pattern
    ]
]
