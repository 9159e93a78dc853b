ArithmeticError subclass: ZeroDivide [
    | dividend |
    <comment: 'A number was divided by zero. Resuming me answers the division.'>
    <category: 'Exceptions-Numbers'>

    ZeroDivide class >> dividend: aNumber [
        <category: 'instance creation'>
        ^self new dividend: aNumber
    ]

    ZeroDivide class >> signalWithDividend: aNumber [
        <category: 'signalling'>
        ^(self dividend: aNumber) signal
    ]

    dividend [
        <category: 'accessing'>
        ^dividend
    ]

    dividend: aNumber [
        <category: 'accessing'>
        dividend := aNumber
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: ['division by zero']
    ]

    isResumable [
        <category: 'testing'>
        ^true
    ]
]
