Object subclass: RxMark [
    | label position previous |
    <comment: 'I record that a path through the automaton entered a group (my label is its number) or left it (its
        negated number). Paths share the marks that they made before they parted.'>
    <category: 'Regex-Private'>

    RxMark class >> label: anInteger position: position after: aMark [
        <category: 'instance creation'>
        ^self new label: anInteger position: position after: aMark
    ]

    label: anInteger position: aPosition after: aMark [
        <category: 'initialization'>
        label := anInteger.
        position := aPosition.
        previous := aMark
    ]

    label [
        <category: 'accessing'>
        ^label
    ]

    position [
        <category: 'accessing'>
        ^position
    ]

    previous [
        <category: 'accessing'>
        ^previous
    ]

    earliest [
        <category: 'accessing'>
        | mark |
        mark := self.
        [mark previous isNil] whileFalse: [mark := mark previous].
        ^mark
    ]

    positionsOf: anInteger [
        "Answer the positions of the marks with that label, oldest first."
        <category: 'accessing'>
        ^(Array streamContents: [:positions |
            | mark |
            mark := self.
            [mark isNil] whileFalse: [
                mark label = anInteger ifTrue: [positions nextPut: mark position].
                mark := mark previous]]) reversed
    ]
]
