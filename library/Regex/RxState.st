Object subclass: RxState [
    | number action |
    <comment: 'I am a state of an automaton that reads nothing. My action takes the RxSimulation and the path''s
        last mark, and tells the simulation where the path goes.'>
    <category: 'Regex-Private'>

    number [
        <category: 'accessing'>
        ^number
    ]

    number: anInteger action: aBlock [
        <category: 'accessing'>
        number := anInteger.
        action := aBlock
    ]

    enter: simulation after: mark [
        <category: 'running'>
        action value: simulation value: mark
    ]
]
