Collection subclass: CharacterSetComplement [
    | absent |
    <comment: 'I hold every Character that is not in a CharacterSet. I am for testing them, and too large to
        enumerate.'>
    <category: 'Text'>

    CharacterSetComplement class >> of: aCharacterSet [
        <category: 'instance creation'>
        ^self new absent: aCharacterSet
    ]

    complement [
        <category: 'accessing'>
        ^absent copy
    ]

    size [
        <category: 'accessing'>
        ^16r110000 - absent size
    ]

    includes: anObject [
        <category: 'testing'>
        ^anObject isCharacter and: [(absent includes: anObject) not]
    ]

    add: aCharacter [
        <category: 'adding and removing'>
        ^absent remove: aCharacter ifAbsent: [aCharacter]
    ]

    remove: aCharacter ifAbsent: aBlock [
        <category: 'adding and removing'>
        ^(self includes: aCharacter) ifTrue: [absent add: aCharacter] ifFalse: [aBlock value]
    ]

    do: aBlock [
        <category: 'enumerating'>
        ^self shouldNotImplement
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [absent = other complement]
    ]

    hash [
        <category: 'comparing'>
        ^absent hash bitXor: 1
    ]

    postCopy [
        <category: 'copying'>
        absent := absent copy
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: absent; nextPutAll: ' complement'
    ]

    absent: aCharacterSet [
        <category: 'private'>
        absent := aCharacterSet
    ]
]
