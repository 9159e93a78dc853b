Set subclass: IdentitySet [
    <comment: 'I am a Set that tells its elements apart by identity.'>
    <category: 'Collections-Unordered'>

    hashOf: key [
        <category: 'hashing'>
        ^key identityHash
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^key == other
    ]

    asIdentitySet [
        <category: 'converting'>
        ^self
    ]

    asSet [
        <category: 'converting'>
        ^Set withAll: self
    ]
]
