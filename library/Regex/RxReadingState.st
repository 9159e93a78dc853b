Object subclass: RxReadingState [
    | number test next |
    <comment: 'I am a state of an automaton that reads one character, and leads to the next state if that passes my
        test.'>
    <category: 'Regex-Private'>

    number [
        <category: 'accessing'>
        ^number
    ]

    next [
        <category: 'accessing'>
        ^next
    ]

    number: anInteger test: aBlock next: aState [
        <category: 'accessing'>
        number := anInteger.
        test := aBlock.
        next := aState
    ]

    enter: simulation after: mark [
        <category: 'running'>
        simulation waitAt: self after: mark
    ]

    accepts: aCharacter [
        <category: 'running'>
        ^test value: aCharacter
    ]
]
