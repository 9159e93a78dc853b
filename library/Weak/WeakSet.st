Collection subclass: WeakSet [
    | table |
    <comment: 'I am a set that loses the elements that nothing else holds. They are the keys of a weak dictionary.'>
    <category: 'Weak-Collections'>

    WeakSet class >> new: expectedSize [
        <category: 'instance creation'>
        ^self new
    ]

    initialize [
        <category: 'initialization'>
        table := self tableClass new
    ]

    size [
        <category: 'accessing'>
        ^table size
    ]

    add: anObject [
        <category: 'adding'>
        table at: anObject put: nil.
        ^anObject
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        table removeKey: anObject ifAbsent: [^absentBlock value].
        ^anObject
    ]

    removeAll [
        <category: 'removing'>
        table removeAll
    ]

    includes: anObject [
        <category: 'searching'>
        ^table includesKey: anObject
    ]

    like: anObject [
        "Answers the element that is equal to anObject, or nil."
        <category: 'searching'>
        ^(table associationAt: anObject ifAbsent: [^nil]) key
    ]

    do: aBlock [
        <category: 'enumerating'>
        table keysDo: aBlock
    ]

    collect: aBlock [
        <category: 'enumerating'>
        ^self collect: aBlock into: self species new
    ]

    asArray [
        <category: 'converting'>
        ^table keys
    ]

    postCopy [
        <category: 'copying'>
        table := table copy
    ]

    tableClass [
        <category: 'private'>
        ^WeakKeyDictionary
    ]
]
