Error subclass: SubscriptOutOfBounds [
    | subscript lowerBound upperBound |
    <comment: 'An index was outside a collection.'>
    <category: 'Exceptions-Collections'>

    SubscriptOutOfBounds class >> signalFor: index [
        <category: 'signalling'>
        ^(self new subscript: index) signal
    ]

    SubscriptOutOfBounds class >> signalFor: index lowerBound: lower upperBound: upper [
        <category: 'signalling'>
        ^self signalFor: index lowerBound: lower upperBound: upper in: nil
    ]

    SubscriptOutOfBounds class >> signalFor: index lowerBound: lower upperBound: upper in: aCollection [
        <category: 'signalling'>
        ^(self new subscript: index; lowerBound: lower; upperBound: upper; signaler: aCollection) signal
    ]

    subscript [
        <category: 'accessing'>
        ^subscript
    ]

    subscript: index [
        <category: 'accessing'>
        subscript := index
    ]

    lowerBound [
        <category: 'accessing'>
        ^lowerBound
    ]

    lowerBound: index [
        <category: 'accessing'>
        lowerBound := index
    ]

    upperBound [
        <category: 'accessing'>
        ^upperBound
    ]

    upperBound: index [
        <category: 'accessing'>
        upperBound := index
    ]

    messageText [
        <category: 'accessing'>
        (messageText notNil or: [subscript isNil]) ifTrue: [^super messageText].
        (lowerBound isNil or: [upperBound isNil]) ifTrue: [^subscript printString].
        ^subscript printString , ' is not between ' , lowerBound printString , ' and ' , upperBound printString
    ]
]
