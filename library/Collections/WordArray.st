ArrayedCollection subclass: WordArray [
    <shape: #word>
    <comment: 'I hold a fixed number of unsigned 32-bit integers.'>
    <category: 'Collections-Sequenceable'>

    at: index [
        <category: 'accessing'>
        <primitive: 'basicAt'>
        ^((self halfAt: index high: true) bitShift: 16) + (self halfAt: index high: false)
    ]

    at: index put: value [
        "On a 32-bit target, a large value goes in by halves."
        <category: 'accessing'>
        <primitive: 'basicAtPut'>
        (value isInteger and: [value between: 0 and: 16rFFFFFFFF]) ifFalse: [^self errorBadIndex: index orValue: value].
        self at: index putHigh: (value bitShift: -16) low: (value bitAnd: 16rFFFF).
        ^value
    ]

    halfAt: index high: isHigh [
        <category: 'private'>
        <runtime: 'word_half_at' answers: #(SmallInteger)>
        ^self errorBadIndex: index
    ]

    at: index putHigh: high low: low [
        <category: 'private'>
        <runtime: 'word_halves_put' answers: #(self)>
        ^self errorBadIndex: index
    ]
]
