Error subclass: BlockCannotReturn [
    | result |
    <comment: 'A block ran a ^ after its method had returned, or in another process.'>
    <category: 'Exceptions-Language'>

    result [
        <category: 'accessing'>
        ^result
    ]

    result: anObject [
        <category: 'accessing'>
        result := anObject
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: ['the method that made this block is no longer running in this process']
    ]
]
