WeakSet subclass: WeakIdentitySet [
    <comment: 'I am a WeakSet that tells its elements apart by identity.'>
    <category: 'Weak-Collections'>

    tableClass [
        <category: 'private'>
        ^WeakIdentityKeyDictionary
    ]
]
