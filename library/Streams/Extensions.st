Object extend [
    isStream [
        <category: 'testing'>
        ^false
    ]

    putOn: aStream [
        <category: 'streaming'>
        aStream nextPut: self
    ]
]

Behavior extend [
    readFromString: aString [
        <category: 'instance creation'>
        ^self readFrom: aString readStream
    ]
]
