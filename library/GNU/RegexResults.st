Object subclass: RegexResults [
    | subject groups from |
    <comment: 'I am the outcome of searching a string for a regular expression: the match, if any, and its groups.'>
    <category: 'GNU'>

    RegexResults class >> of: aMatcher in: aString [
        <category: 'instance creation'>
        ^self of: aMatcher in: aString from: 1
    ]

    RegexResults class >> of: aMatcher in: aString from: start [
        <category: 'instance creation'>
        ^self new search: aString from: start with: aMatcher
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

    ifNotMatched: unmatchedBlock ifMatched: matchedBlock [
        <category: 'accessing'>
        ^self ifMatched: matchedBlock ifNotMatched: unmatchedBlock
    ]

    search: aString from: start with: aMatcher [
        <category: 'private'>
        subject := aString.
        (aMatcher search: (aString allButFirst: start - 1)) ifFalse: [^self].
        groups := (1 to: aMatcher subexpressionCount) collect: [:index | aMatcher subexpression: index].
        from := start + (aMatcher subBeginning: 1) first
    ]
]
