Object extend [
    asCodeToCompare [
        "Answers what a Character's code point is compared with."
        <category: 'private'>
        <seldom>
        ^self asInteger
    ]

    isCharacter [
        <category: 'testing'>
        ^false
    ]

    isString [
        <category: 'testing'>
        ^false
    ]

    isSymbol [
        <category: 'testing'>
        ^false
    ]

    isText [
        <category: 'testing'>
        ^false
    ]
]

Integer extend [
    asCharacter [
        <category: 'converting'>
        ^Character value: self
    ]

    asCharacterDigit [
        <category: 'converting'>
        ^Character digitValue: self
    ]
]

ByteArray extend [
    asString [
        "Answer my bytes as Latin-1 characters."
        <category: 'converting'>
        ^(String new: self size) replaceFrom: 1 to: self size with: self startingAt: 1; yourself
    ]
]

Collection extend [
    asCharacterSet [
        <category: 'converting'>
        ^CharacterSet withAll: self
    ]
]
