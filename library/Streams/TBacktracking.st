Trait named: TBacktracking [
    <comment: 'I look ahead in a stream that can go back, by position: and skip:.'>
    <category: 'Streams'>

    atStart [
        <category: 'testing'>
        ^self position = 0
    ]

    setToStart [
        <category: 'positioning'>
        self reset
    ]

    match: sequence [
        "Move past the next occurrence of sequence, or to the end. Answer whether there was one."
        <category: 'positioning'>
        [self nextMatchAll: sequence] whileFalse: [
            self atEnd ifTrue: [^false].
            self next].
        ^true
    ]

    nextMatchAll: sequence [
        "Move past sequence if it comes next. Answer whether it did."
        <category: 'reading'>
        | start |
        start := self position.
        (sequence allSatisfy: [:each | self peekFor: each]) ifTrue: [^true].
        self position: start.
        ^false
    ]

    peek: count [
        <category: 'reading'>
        | start elements |
        start := self position.
        elements := self next: count.
        self position: start.
        ^elements
    ]

    pushBack: sequence [
        "Step back over sequence, which was just read."
        <category: 'positioning'>
        self skip: sequence size negated
    ]
]
