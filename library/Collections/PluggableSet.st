Set subclass: PluggableSet [
    | hashBlock equalBlock |
    <comment: 'I am a Set that hashes and compares its elements with blocks.'>
    <category: 'Collections-Unordered'>

    PluggableSet class >> integerSet [
        <category: 'instance creation'>
        ^self new
    ]

    hashBlock [
        <category: 'accessing'>
        ^hashBlock
    ]

    hashBlock: aBlock [
        <category: 'accessing'>
        hashBlock := aBlock.
        self rehash
    ]

    equalBlock [
        <category: 'accessing'>
        ^equalBlock
    ]

    equalBlock: aBlock [
        <category: 'accessing'>
        equalBlock := aBlock
    ]

    copyEmpty [
        <category: 'copying'>
        ^super copyEmpty hashBlock: hashBlock; equalBlock: equalBlock; yourself
    ]

    hashOf: key [
        <category: 'hashing'>
        ^hashBlock ifNil: [key hash] ifNotNil: [hashBlock value: key]
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^equalBlock ifNil: [key = other] ifNotNil: [equalBlock value: key value: other]
    ]
]
