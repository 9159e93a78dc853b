ExceptionHandler subclass: ForeignThreadHandler [
    <comment: 'I am the outermost handler of a thread that C made, for as long as the thread lives, so that a call from
        C sets up nothing. Leaving me abandons the call, which answers zero.'>
    <category: 'Processes-Private'>
    Reporter := nil.

    ForeignThreadHandler class >> install [
        <category: 'installing'>
        self current: (self on: UnhandledError do: [:unhandled |
            Runtime deferInterrupts.
            self report: unhandled exception])
    ]

    ForeignThreadHandler class >> reportWith: aBlock [
        "From now on aBlock gets each exception that nothing handles. Otherwise it is printed, as in a Process."
        <category: 'reporting'>
        Reporter := aBlock
    ]

    ForeignThreadHandler class >> report: anException [
        <category: 'reporting'>
        Reporter ifNil: [Runtime noteFailure; report: anException] ifNotNil: [:reporter | reporter value: anException]
    ]

    return: value [
        <category: 'handling'>
        Runtime abandonCallFromC
    ]
]
