Magnitude subclass: LookupKey [
    | key |
    <comment: 'I stand for an entry of a dictionary, and compare by my key.'>
    <category: 'Collections-Support'>

    LookupKey class >> key: aKey [
        <category: 'instance creation'>
        ^self basicNew key: aKey
    ]

    key [
        <category: 'accessing'>
        ^key
    ]

    key: aKey [
        <category: 'accessing'>
        key := aKey
    ]

    name [
        <category: 'accessing'>
        ^key asString
    ]

    < other [
        <category: 'comparing'>
        ^key < other key
    ]

    = other [
        <category: 'comparing'>
        ^self species == other species and: [key = other key]
    ]

    hash [
        <category: 'comparing'>
        ^key hash
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: key
    ]
]
