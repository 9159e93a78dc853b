Object subclass: RegexResults [
    | subject groups from |
    <comment: 'I am the outcome of searching a string for a regular expression: the match, if any, and its groups.'>
    <category: 'GNU'>

    RegexResults class >> of: aMatcher in: aString [
        "aMatcher has just searched aString."
        <category: 'instance creation'>
        ^self new setMatcher: aMatcher subject: aString
    ]

    matched [
        <category: 'testing'>
        ^groups notNil
    ]

    ifMatched: matchedBlock [
        <category: 'testing'>
        ^self ifMatched: matchedBlock ifNotMatched: [nil]
    ]

    ifNotMatched: unmatchedBlock [
        <category: 'testing'>
        ^self ifMatched: [self] ifNotMatched: unmatchedBlock
    ]

    ifMatched: matchedBlock ifNotMatched: unmatchedBlock [
        <category: 'testing'>
        ^self matched ifTrue: [matchedBlock cull: self] ifFalse: [unmatchedBlock value]
    ]

    ifNotMatched: unmatchedBlock ifMatched: matchedBlock [
        <category: 'testing'>
        ^self ifMatched: matchedBlock ifNotMatched: unmatchedBlock
    ]

    subject [
        <category: 'accessing'>
        ^subject
    ]

    match [
        <category: 'accessing'>
        ^groups ifNotNil: [groups first]
    ]

    from [
        <category: 'accessing'>
        ^from
    ]

    to [
        <category: 'accessing'>
        ^from + self match size - 1
    ]

    size [
        <category: 'accessing'>
        ^groups ifNil: [0] ifNotNil: [groups size - 1]
    ]

    at: index [
        "Answers the text of a group, or nil if it took no part. Group 0 is the whole match."
        <category: 'accessing'>
        ^groups at: index + 1
    ]

    asArray [
        <category: 'accessing'>
        ^groups ifNil: [#()] ifNotNil: [groups allButFirst]
    ]

    matchInterval [
        <category: 'accessing'>
        ^from to: self to
    ]

    setMatcher: aMatcher subject: aString [
        <category: 'private'>
        subject := aString.
        aMatcher lastResult ifFalse: [^self].
        groups := (1 to: aMatcher subexpressionCount) collect: [:index | aMatcher subexpression: index].
        from := (aMatcher subBeginning: 1) first + 1
    ]
]
