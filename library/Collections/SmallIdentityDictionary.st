SmallDictionary subclass: SmallIdentityDictionary [
    <comment: 'I am a SmallDictionary that tells its keys apart by identity.'>
    <category: 'Collections-Unordered'>

    hashOf: key [
        <category: 'hashing'>
        ^key identityHash
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^key == other
    ]
]
