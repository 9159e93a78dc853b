NotFound subclass: KeyNotFound [
    <comment: 'A dictionary does not have a key.'>
    <category: 'Exceptions-Collections'>

    key [
        <category: 'accessing'>
        ^self object
    ]

    key: anObject [
        <category: 'accessing'>
        self object: anObject
    ]

    standardMessageText [
        <category: 'accessing'>
        ^'key ' , super standardMessageText
    ]
]
