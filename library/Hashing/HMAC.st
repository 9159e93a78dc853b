Object subclass: HMAC [
    | function key |
    <comment: 'I sign a message with a secret key and a HashFunction, as RFC 2104 describes.'>
    <category: 'Hashing'>

    HMAC class >> on: aHashFunctionOrClass [
        <category: 'instance creation'>
        ^self new setFunction: aHashFunctionOrClass
    ]

    key: aStringOrByteArray [
        "A key is one block: a longer one is hashed, and then either is filled up with zeros."
        <category: 'accessing'>
        | bytes |
        bytes := aStringOrByteArray asByteArray.
        key := (bytes size > 64 ifTrue: [function hashMessage: bytes] ifFalse: [bytes]) forceTo: 64 paddingWith: 0
    ]

    digestSize [
        <category: 'accessing'>
        ^(function hashMessage: '') size
    ]

    digestMessage: aStringOrByteArray [
        <category: 'hashing'>
        ^self hash: (self hash: aStringOrByteArray asByteArray afterKeyXor: 16r36) afterKeyXor: 16r5C
    ]

    setFunction: aHashFunctionOrClass [
        <category: 'private'>
        function := aHashFunctionOrClass
    ]

    hash: bytes afterKeyXor: pad [
        <category: 'private'>
        ^function hashMessage: (key collect: [:each | each bitXor: pad]) , bytes
    ]
]
