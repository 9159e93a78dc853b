Exception subclass: Error [
    <comment: 'I say that the program cannot go on as it meant to. If nothing handles me, the process ends with a
        report.'>
    <category: 'Exceptions-Kernel'>

    isResumable [
        <category: 'testing'>
        ^false
    ]
]
