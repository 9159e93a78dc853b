Error subclass: NotFound [
    | object collection |
    <comment: 'A collection does not hold what was asked for.'>
    <category: 'Exceptions-Collections'>

    NotFound class >> signalFor: anObject [
        <category: 'signalling'>
        ^self signalFor: anObject in: nil
    ]

    NotFound class >> signalFor: anObject in: aCollection [
        <category: 'signalling'>
        ^(self new object: anObject; collection: aCollection) signal
    ]

    object [
        <category: 'accessing'>
        ^object
    ]

    object: anObject [
        <category: 'accessing'>
        object := anObject
    ]

    collection [
        <category: 'accessing'>
        ^collection
    ]

    collection: aCollection [
        <category: 'accessing'>
        collection := aCollection
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: [self standardMessageText]
    ]

    standardMessageText [
        <category: 'accessing'>
        ^object printString , ' not found' , (collection ifNil: [''] ifNotNil: [' in ' , collection class name])
    ]
]
