Exception subclass: Halt [
    <comment: 'The program reached a halt. If nothing handles me, the process ends with a backtrace.'>
    <category: 'Exceptions-Language'>

    Halt class >> now [
        <category: 'signalling'>
        ^self signal
    ]

    Halt class >> now: aString [
        <category: 'signalling'>
        ^self signal: aString
    ]

    Halt class >> if: condition [
        <category: 'signalling'>
        condition value ifTrue: [self now]
    ]
]
