Object subclass: RxOpening [
    | states answers |
    <comment: 'I know the characters with which a match can start, so that a search passes quickly over the others.
        states are those that may read first, or nil if a match may be empty. answers remembers Latin-1.'>
    <category: 'Regex-Private'>

    RxOpening class >> of: start stateCount: count [
        <category: 'instance creation'>
        ^self new setStates: ((RxSimulation on: '' stateCount: count step: 1) firstReadersFrom: start)
    ]

    skipIn: text from: origin [
        "Answer the first position from origin at which a match could start, or else the end."
        <category: 'searching'>
        states ifNil: [^origin].
        origin + 1 to: text size do: [:index | (self admits: (text at: index)) ifTrue: [^index - 1]].
        ^text size
    ]

    admits: aCharacter [
        <category: 'private'>
        | index |
        index := aCharacter codePoint + 1.
        index > 256 ifTrue: [^self test: aCharacter].
        (answers at: index) = 0 ifTrue: [answers at: index put: (self test: aCharacter) asBit + 1].
        ^(answers at: index) = 2
    ]

    test: aCharacter [
        <category: 'private'>
        ^states anySatisfy: [:each | each accepts: aCharacter]
    ]

    setStates: aCollection [
        <category: 'private'>
        states := aCollection.
        answers := ByteArray new: 256
    ]
]
