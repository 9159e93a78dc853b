Link subclass: ValueLink [
    | value |
    <comment: 'I am the node of a LinkedList for an element that is not a Link.'>
    <category: 'Collections-Support'>

    ValueLink class >> value: anObject [
        <category: 'instance creation'>
        ^self new value: anObject
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    value: anObject [
        <category: 'accessing'>
        value := anObject
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; print: value; nextPut: $)
    ]

    = other [
        <category: 'comparing'>
        ^self species == other species and: [value = other value and: [nextLink == other nextLink]]
    ]

    hash [
        <category: 'comparing'>
        ^value hash
    ]
]
