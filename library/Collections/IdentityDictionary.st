Dictionary subclass: IdentityDictionary [
    <comment: 'I am a Dictionary that tells its keys apart by identity.'>
    <category: 'Collections-Unordered'>

    keyAtValue: value ifAbsent: absentBlock [
        <category: 'accessing'>
        ^self keyAtIdentityValue: value ifAbsent: absentBlock
    ]

    hashOf: key [
        <category: 'hashing'>
        ^key identityHash
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^key == other
    ]
]
