Object subclass: RxSimulation [
    | text step position mustReachEnd visits round pending waiting advancing result isProbing |
    <comment: 'I follow every path through an automaton at once, a character at a time, in order of preference. Only
        the first path to reach a state at a position goes on, so one run takes time in proportion to the text times
        the states, and needs no recursion. A path is a state and its last RxMark. A run answers the last mark of
        the best path, or nil.'>
    <category: 'Regex-Private'>

    RxSimulation class >> on: aString stateCount: count step: direction [
        <category: 'instance creation'>
        ^self new on: aString stateCount: count step: direction
    ]

    on: aString stateCount: count step: direction [
        "direction is 1, or -1 to read backwards."
        <category: 'initialization'>
        text := aString.
        step := direction.
        visits := Array new: count.
        round := 0.
        mustReachEnd := isProbing := false.
        pending := OrderedCollection new.
        waiting := OrderedCollection new.
        advancing := OrderedCollection new
    ]

    matchAll: start [
        <category: 'running'>
        mustReachEnd := true.
        ^self match: start at: 0 after: nil
    ]

    match: start at: origin after: mark [
        <category: 'running'>
        self beginAt: origin.
        self follow: start after: mark.
        [waiting notEmpty and: [self canAdvance]] whileTrue: [self advance].
        ^result
    ]

    search: start from: origin opening: anOpening [
        <category: 'running'>
        self beginAt: origin.
        [result ifNil: [
            waiting isEmpty ifTrue: [self beginAt: (anOpening skipIn: text from: position)].
            self follow: start after: nil].
        self canAdvance and: [result isNil or: [waiting notEmpty]]] whileTrue: [self advance].
        ^result
    ]

    firstReadersFrom: start [
        "Answer the states that could read first if every condition held, or nil if none need read."
        <category: 'running'>
        isProbing := true.
        self beginAt: 0; follow: start after: nil.
        ^result ifNil: [(1 to: waiting size by: 2) collect: [:index | waiting at: index]] ifNotNil: [nil]
    ]

    isProbing [
        <category: 'running'>
        ^isProbing
    ]

    lookFor: start step: direction after: mark [
        <category: 'running'>
        ^(RxSimulation on: text stateCount: visits size step: direction) match: start at: position after: mark
    ]

    goTo: state after: mark [
        "The path that is given last is followed first."
        <category: 'paths'>
        pending addLast: mark; addLast: state
    ]

    waitAt: state after: mark [
        <category: 'paths'>
        waiting addLast: state; addLast: mark
    ]

    accept: mark [
        "Every path that has not yet had its turn is worse than this one."
        <category: 'paths'>
        (mustReachEnd and: [position < text size]) ifTrue: [^self].
        result := mark.
        [pending isEmpty] whileFalse: [pending removeLast].
        [advancing isEmpty] whileFalse: [advancing removeLast]
    ]

    position [
        <category: 'the position'>
        ^position
    ]

    atStart [
        <category: 'the position'>
        ^position = 0
    ]

    atEnd [
        <category: 'the position'>
        ^position = text size
    ]

    atEndOfLastLine [
        <category: 'the position'>
        | rest |
        rest := text size - position.
        ^self atLineEnd and: [rest <= 1 or: [rest = 2 and: [self isWithinCrLf: position + 1]]]
    ]

    atLineStart [
        <category: 'the position'>
        ^self atStart or: [(self isLineBreak: (text at: position)) and: [(self isWithinCrLf: position) not]]
    ]

    atLineEnd [
        <category: 'the position'>
        ^self atEnd or: [(self isLineBreak: (text at: position + 1)) and: [(self isWithinCrLf: position) not]]
    ]

    isAfterWord [
        <category: 'the position'>
        ^position > 0 and: [RxCharacterClass isInWords: (text at: position)]
    ]

    isBeforeWord [
        <category: 'the position'>
        ^position < text size and: [RxCharacterClass isInWords: (text at: position + 1)]
    ]

    isLineBreak: aCharacter [
        <category: 'private'>
        ^aCharacter == Character lf or: [aCharacter == Character cr]
    ]

    isWithinCrLf: place [
        <category: 'private'>
        ^(text at: place ifAbsent: [nil]) == Character cr and: [(text at: place + 1 ifAbsent: [nil]) == Character lf]
    ]

    beginAt: origin [
        <category: 'private'>
        position := origin.
        round := round + 1.
        result := nil.
        [waiting isEmpty] whileFalse: [waiting removeLast]
    ]

    canAdvance [
        <category: 'private'>
        ^position + step between: 0 and: text size
    ]

    advance [
        <category: 'private'>
        | character emptied |
        character := text at: (position max: position + step).
        position := position + step.
        round := round + 1.
        emptied := advancing.
        advancing := waiting.
        waiting := emptied.
        [advancing isEmpty] whileFalse: [
            | state mark |
            state := advancing removeFirst.
            mark := advancing removeFirst.
            (state accepts: character) ifTrue: [self follow: state next after: mark]]
    ]

    follow: start after: lastMark [
        "Take every step that reads nothing."
        <category: 'private'>
        self goTo: start after: lastMark.
        [pending isEmpty] whileFalse: [
            | state mark |
            state := pending removeLast.
            mark := pending removeLast.
            (visits at: state number) == round ifFalse: [
                visits at: state number put: round.
                state enter: self after: mark]]
    ]
]
