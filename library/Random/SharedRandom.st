Random subclass: SharedRandom [
    <comment: 'I name the generator that atRandom uses. Processes may share it, though two that race may get the same
        number.'>
    <category: 'Random'>

    SharedRandom class >> globalGenerator [
        <category: 'accessing'>
        ^Random shared
    ]
]
