NotFound subclass: ValueNotFound [
    <comment: 'A dictionary does not have a value.'>
    <category: 'Exceptions-Collections'>

    value [
        <category: 'accessing'>
        ^self object
    ]

    standardMessageText [
        <category: 'accessing'>
        ^'value ' , super standardMessageText
    ]
]
