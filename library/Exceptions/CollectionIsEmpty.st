Error subclass: CollectionIsEmpty [
    | collection |
    <comment: 'An element was asked of a collection that has none.'>
    <category: 'Exceptions-Collections'>

    CollectionIsEmpty class >> signalWith: aCollection [
        <category: 'signalling'>
        ^(self new collection: aCollection) signal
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
        ^messageText ifNil: ['this ' , (collection ifNil: ['collection'] ifNotNil: [collection class name]) , ' is empty']
    ]
]
