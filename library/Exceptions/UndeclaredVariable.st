Error subclass: UndeclaredVariable [
    | variableName |
    <comment: 'The program used a variable or a class that nothing defines.'>
    <category: 'Exceptions-Language'>

    variableName [
        <category: 'accessing'>
        ^variableName
    ]

    variableName: aSymbol [
        <category: 'accessing'>
        variableName := aSymbol
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: [variableName asString , ' is not defined']
    ]
]
