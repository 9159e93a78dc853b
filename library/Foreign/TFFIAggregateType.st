Trait named: TFFIAggregateType uses: TFFIType [
    <comment: 'I am a type whose values are passed by their address, and stored by copying.'>
    <category: 'Foreign-Types'>

    loadFrom: anAddress [
        <category: 'reading and writing'>
        ^anAddress
    ]

    store: source into: anAddress [
        <category: 'reading and writing'>
        (anAddress placeAt: 1) copy: self externalTypeSize from: (source placeAt: 1).
        anAddress keepReferentsOf: source at: anAddress asInteger
    ]

    isAggregate [
        <category: 'testing'>
        ^true
    ]
]
