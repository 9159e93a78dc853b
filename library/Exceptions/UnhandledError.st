Exception subclass: UnhandledError [
    | exception |
    <comment: 'I am signalled for an exception that no handler took. Each process handles me at its base.'>
    <category: 'Exceptions-Kernel'>

    UnhandledError class >> signalForException: anException [
        <category: 'signalling'>
        ^(self new exception: anException) signal
    ]

    defaultAction [
        "Not even the base of the process is listening, so nothing is left to unwind to."
        <category: 'signalling'>
        Stdio stderr showCr: exception safeDescription.
        ^Runtime basicExit: 1
    ]

    exception [
        <category: 'accessing'>
        ^exception
    ]

    exception: anException [
        <category: 'accessing'>
        exception := anException
    ]

    isResumable [
        <category: 'testing'>
        ^false
    ]
]
