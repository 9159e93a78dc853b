Object subclass: CRC [
    <comment: 'I compute cyclic redundancy checks of collections of bytes or Latin-1 characters.'>
    <category: 'Encodings'>

    CRC class >> crc16FromCollection: aCollection [
        "Answer CRC-16/ARC."
        <category: 'checking'>
        ^self remainderOf: aCollection by: 16rA001 startingWith: 0
    ]

    CRC class >> crc32FromCollection: aCollection [
        "Answer the CRC-32 of zip and PNG."
        <category: 'checking'>
        ^(self remainderOf: aCollection by: 16rEDB88320 startingWith: 16rFFFFFFFF) bitXor: 16rFFFFFFFF
    ]

    CRC class >> remainderOf: aCollection by: reflectedPolynomial startingWith: start [
        <category: 'private'>
        | remainder |
        remainder := start.
        aCollection do: [:each |
            remainder := remainder bitXor: (each asInteger bitAnd: 255).
            8 timesRepeat: [remainder := (remainder bitShift: -1) bitXor: (remainder bitAnd: 1) * reflectedPolynomial]].
        ^remainder
    ]
]
