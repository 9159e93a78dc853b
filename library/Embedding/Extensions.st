Runtime extend [
    Runtime class >> startWorld [
        "Takes the place of main in a program that is linked into a C program."
        <category: 'embedding'>
        <entry: 'start_world' neededBy: 'call_export'>
        ForeignThreadHandler reportWith: [:exception | EmbeddingHost record: exception].
        self expectCallsFromC; runProgram
    ]

    Runtime class >> endWorld [
        <category: 'embedding'>
        <entry: 'end_world' neededBy: 'call_export'>
        self runExitAction
    ]
]
