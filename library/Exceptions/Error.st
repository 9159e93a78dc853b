Exception subclass: Error [
    <comment: 'I say that the program cannot go on as it meant to. If nothing handles me, the process ends with a
        report.'>
    <category: 'Exceptions-Kernel'>

    isResumable [
        <category: 'testing'>
        ^false
    ]

    resumedWith: value [
        "Nearly any operation can signal me, so guessing that it answers this would spoil every guess."
        <category: 'private'>
        <unforeseen>
        ^value
    ]
]
