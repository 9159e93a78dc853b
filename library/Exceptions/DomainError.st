ArithmeticError subclass: DomainError [
    | from to |
    <comment: 'A function was given an argument outside its domain, which runs between from and to where they are
        known.'>
    <category: 'Exceptions-Numbers'>

    DomainError class >> signal: aString from: lower [
        <category: 'signalling'>
        ^self signal: aString from: lower to: nil
    ]

    DomainError class >> signal: aString to: upper [
        <category: 'signalling'>
        ^self signal: aString from: nil to: upper
    ]

    DomainError class >> signal: aString from: lower to: upper [
        <category: 'signalling'>
        ^(self new from: lower; to: upper) signal: aString
    ]

    DomainError class >> signalFrom: lower to: upper [
        <category: 'signalling'>
        ^self signal: nil from: lower to: upper
    ]

    DomainError class >> signalFrom: lower [
        <category: 'signalling'>
        ^self signalFrom: lower to: nil
    ]

    DomainError class >> signalTo: upper [
        <category: 'signalling'>
        ^self signalFrom: nil to: upper
    ]

    from [
        <category: 'accessing'>
        ^from
    ]

    from: aNumber [
        <category: 'accessing'>
        from := aNumber
    ]

    to [
        <category: 'accessing'>
        ^to
    ]

    to: aNumber [
        <category: 'accessing'>
        to := aNumber
    ]
]
