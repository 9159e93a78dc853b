Object subclass: HaltedProcess [
    | process exception backtrace decision |
    <comment: 'I hold a process at an exception that nothing has handled, until a tool decides what becomes of it.'>
    <category: 'Umbilical'>

    HaltedProcess class >> at: anException [
        <category: 'instance creation'>
        ^self new setException: anException
    ]

    process [
        <category: 'accessing'>
        ^process
    ]

    exception [
        <category: 'accessing'>
        ^exception
    ]

    backtrace [
        <category: 'accessing'>
        ^backtrace
    ]

    waitWhile: aBlock [
        "For the process itself. Returns only if it is to end."
        <category: 'waiting'>
        Runtime holdWhile: [
            [(decision waitTimeoutMSecs: 100) or: [aBlock value not]] whileFalse].
        decision hasValue ifTrue: [decision value value]
    ]

    resumeWith: anObject [
        "Even an exception that is not resumable goes on, as it does in any debugger."
        <category: 'deciding'>
        decision resolveWith: [exception resumeUnchecked: anObject]
    ]

    end [
        <category: 'deciding'>
        decision resolveWith: []
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'process '; nextPutAll: process name asString; nextPutAll: ': '; nextPutAll: exception summaryForTools
    ]

    setException: anException [
        <category: 'private'>
        process := Processor activeProcess.
        exception := anException.
        backtrace := Backtrace current.
        decision := Promise new
    ]
]
