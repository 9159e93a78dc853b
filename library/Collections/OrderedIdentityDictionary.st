OrderedDictionary subclass: OrderedIdentityDictionary [
    <comment: 'I am an OrderedDictionary that tells its keys apart by identity.'>
    <category: 'Collections-Unordered'>

    hashOf: key [
        <category: 'hashing'>
        ^key identityHash
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^key == other
    ]

    dictionaryClass [
        <category: 'accessing'>
        ^IdentityDictionary
    ]
]
