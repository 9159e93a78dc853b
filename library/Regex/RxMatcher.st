Object subclass: RxMatcher [
    | start stateCount groupCount opening text origin marks |
    <comment: 'I match text against a regular expression, and remember my last match. Alternatives are preferred
        from the left and repetition is greedy, yet nothing is tried twice: see RxSimulation. text is what I last
        searched, and origin the position at which it began in its stream.'>
    <category: 'Regex'>

    RxMatcher class >> forString: pattern [
        <category: 'instance creation'>
        ^self forString: pattern ignoreCase: false
    ]

    RxMatcher class >> forString: pattern ignoreCase: ignoresCase [
        <category: 'instance creation'>
        (pattern beginsWith: '(?i)') ifTrue: [^self forString: (pattern allButFirst: 4) ignoreCase: true].
        ^self for: (RxParser new parse: pattern) ignoreCase: ignoresCase
    ]

    RxMatcher class >> for: expression [
        <category: 'instance creation'>
        ^self for: expression ignoreCase: false
    ]

    RxMatcher class >> for: expression ignoreCase: ignoresCase [
        "expression is what an RxParser answered."
        <category: 'instance creation'>
        ^self new build: expression with: (RxBuilder ignoringCase: ignoresCase)
    ]

    matches: aString [
        <category: 'matching'>
        ^self remember: ((self simulationOn: aString) matchAll: start)
    ]

    matchesPrefix: aString [
        <category: 'matching'>
        ^self remember: ((self simulationOn: aString) match: start at: 0 after: nil)
    ]

    search: aString [
        <category: 'matching'>
        ^self search: aString startingAt: 1
    ]

    search: aString startingAt: index [
        "What comes before index still counts for ^, \b and lookbehind."
        <category: 'matching'>
        (index between: 1 and: aString size + 1) ifFalse: [^self remember: nil].
        ^self remember: ((self simulationOn: aString) search: start from: index - 1 opening: self opening)
    ]

    matchesStream: aStream [
        <category: 'matching'>
        ^self matches: aStream upToEnd
    ]

    matchesStreamPrefix: aStream [
        <category: 'matching'>
        ^self read: aStream matching: [:rest | self matchesPrefix: rest]
    ]

    searchStream: aStream [
        <category: 'matching'>
        ^self read: aStream matching: [:rest | self search: rest]
    ]

    lastResult [
        <category: 'the last match'>
        ^marks notNil
    ]

    subexpressionCount [
        "The whole match is the first subexpression, and groups follow in the order in which they open."
        <category: 'the last match'>
        ^groupCount
    ]

    subexpression: index [
        "Answer what the group last matched, or nil if it took no part."
        <category: 'the last match'>
        ^(self subexpressions: index) ifEmpty: [nil] ifNotEmpty: [:all | all last]
    ]

    subexpressions: index [
        "Answer an Array of what the group matched each time."
        <category: 'the last match'>
        ^(self subBeginning: index) with: (self subEnd: index) collect: [:from :to |
            text copyFrom: from - origin + 1 to: to - origin]
    ]

    subBeginning: index [
        "Answer an Array of positions, which count from zero at the start of the text or stream."
        <category: 'the last match'>
        ^self positionsOfMark: index
    ]

    subEnd: index [
        <category: 'the last match'>
        ^self positionsOfMark: index negated
    ]

    matchesIn: aString [
        <category: 'enumerating'>
        ^self matchesIn: aString collect: [:each | each]
    ]

    matchesIn: aString do: aBlock [
        <category: 'enumerating'>
        self rangesIn: aString do: [:first :last | aBlock value: (aString copyFrom: first to: last)]
    ]

    matchesIn: aString collect: aBlock [
        <category: 'enumerating'>
        | results |
        results := OrderedCollection new.
        self matchesIn: aString do: [:each | results add: (aBlock value: each)].
        ^results
    ]

    matchingRangesIn: aStringOrStream [
        "A stream is searched from its position, but the ranges count from its start."
        <category: 'enumerating'>
        | offset ranges |
        offset := aStringOrStream isStream ifTrue: [aStringOrStream position] ifFalse: [0].
        ranges := OrderedCollection new.
        self
            rangesIn: (aStringOrStream isStream ifTrue: [aStringOrStream upToEnd] ifFalse: [aStringOrStream])
            do: [:first :last | ranges add: (offset + first to: offset + last)].
        ^ranges
    ]

    matchesOnStream: aStream [
        <category: 'enumerating'>
        ^self matchesIn: aStream upToEnd
    ]

    matchesOnStream: aStream do: aBlock [
        <category: 'enumerating'>
        self matchesIn: aStream upToEnd do: aBlock
    ]

    matchesOnStream: aStream collect: aBlock [
        <category: 'enumerating'>
        ^self matchesIn: aStream upToEnd collect: aBlock
    ]

    split: aString indicesDo: aBlock [
        "An empty match separates only within a piece."
        <category: 'enumerating'>
        | next |
        next := 1.
        self rangesIn: aString do: [:first :last |
            (first <= last or: [first > next and: [first <= aString size]]) ifTrue: [
                aBlock value: next value: first - 1.
                next := last + 1]].
        aBlock value: next value: aString size
    ]

    rangesIn: aString do: aBlock [
        "aBlock takes the first and last index of each match, which is meanwhile my last match."
        <category: 'enumerating'>
        | simulation position |
        simulation := self simulationOn: aString.
        position := 0.
        [position <= aString size and: [self remember: (simulation search: start from: position opening: self opening)]] whileTrue: [
            | from to |
            text := aString.
            from := marks earliest position.
            to := marks position.
            aBlock value: from + 1 value: to.
            position := to max: from + 1]
    ]

    copy: aString replacingMatchesWith: replacement [
        <category: 'replacing'>
        ^self copy: aString translatingMatchesUsing: [:each | replacement]
    ]

    copy: aString translatingMatchesUsing: aBlock [
        <category: 'replacing'>
        ^String streamContents: [:output |
            | next |
            next := 1.
            self rangesIn: aString do: [:first :last |
                output next: first - next putAll: aString startingAt: next.
                output nextPutAll: (aBlock value: (aString copyFrom: first to: last)).
                next := last + 1].
            output nextPutAll: (aString allButFirst: next - 1)]
    ]

    copyStream: input to: output replacingMatchesWith: replacement [
        <category: 'replacing'>
        output nextPutAll: (self copy: input upToEnd replacingMatchesWith: replacement)
    ]

    copyStream: input to: output translatingMatchesUsing: aBlock [
        <category: 'replacing'>
        output nextPutAll: (self copy: input upToEnd translatingMatchesUsing: aBlock)
    ]

    asRegex [
        <category: 'converting'>
        ^self
    ]

    supportsSubexpressions [
        <category: 'accessing'>
        ^true
    ]

    build: expression with: builder [
        <category: 'private'>
        start := expression value: builder value: builder acceptance.
        stateCount := builder stateCount.
        groupCount := builder groupCount
    ]

    simulationOn: aString [
        <category: 'private'>
        text := aString.
        ^RxSimulation on: aString stateCount: stateCount step: 1
    ]

    opening [
        <category: 'private'>
        ^opening ifNil: [opening := RxOpening of: start stateCount: stateCount]
    ]

    remember: lastMark [
        <category: 'private'>
        marks := lastMark.
        origin := 0.
        ^lastMark notNil
    ]

    read: aStream matching: aBlock [
        "Leave aStream after the match, or where it was if there is none."
        <category: 'private'>
        | position found |
        position := aStream position.
        found := aBlock value: aStream upToEnd.
        aStream position: (origin := position).
        found ifTrue: [aStream next: marks position].
        ^found
    ]

    positionsOfMark: label [
        <category: 'private'>
        (label abs between: 1 and: groupCount) ifFalse: [^self errorSubscriptBounds: label abs].
        ^marks ifNil: [#()] ifNotNil: [(marks positionsOf: label) collect: [:each | origin + each]]
    ]
]
