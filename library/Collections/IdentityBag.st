Bag subclass: IdentityBag [
    <comment: 'I am a Bag that tells its elements apart by identity.'>
    <category: 'Collections-Unordered'>

    IdentityBag class >> contentsClass [
        <category: 'private'>
        ^IdentityDictionary
    ]

    asSet [
        <category: 'converting'>
        ^contents keys asIdentitySet
    ]
]
