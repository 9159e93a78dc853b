Exception subclass: Exit [
    | status |
    <comment: 'I end the program with a status, unless a handler takes me.'>
    <category: 'System'>

    Exit class >> status: anInteger [
        <category: 'instance creation'>
        ^self new status: anInteger
    ]

    Exit class >> success [
        <category: 'instance creation'>
        ^self status: 0
    ]

    Exit class >> failure [
        <category: 'instance creation'>
        ^self status: 1
    ]

    Exit class >> signalSuccess [
        <category: 'signalling'>
        ^self success signal
    ]

    Exit class >> signalSuccess: aString [
        <category: 'signalling'>
        ^self success signal: aString
    ]

    Exit class >> signalFailure [
        <category: 'signalling'>
        ^self failure signal
    ]

    Exit class >> signalFailure: aString [
        <category: 'signalling'>
        ^self failure signal: aString
    ]

    status [
        <category: 'accessing'>
        ^status ifNil: [1]
    ]

    status: anInteger [
        <category: 'accessing'>
        status := anInteger
    ]

    isSuccess [
        <category: 'accessing'>
        ^self status = 0
    ]

    defaultAction [
        <category: 'handling'>
        self messageText ifNotEmpty: [:text | Stdio stderr showCr: text].
        ^Smalltalk exit: self status
    ]
]
