WeakKeyDictionary subclass: WeakIdentityKeyDictionary [
    <comment: 'I am a WeakKeyDictionary that tells its keys apart by identity.'>
    <category: 'Weak-Collections'>

    hashOf: key [
        <category: 'hashing'>
        ^key identityHash
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^key == other
    ]
]
