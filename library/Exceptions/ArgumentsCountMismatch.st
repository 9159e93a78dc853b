Error subclass: ArgumentsCountMismatch [
    <comment: 'A block or a performed message was given the wrong number of arguments.'>
    <category: 'Exceptions-Language'>

    ArgumentsCountMismatch class >> signalExpected: expected given: given [
        <category: 'signalling'>
        ^self signal: 'expected ' , expected printString , (expected = 1 ifTrue: [' argument'] ifFalse: [' arguments'])
            , ', but was given ' , given printString
    ]
]
