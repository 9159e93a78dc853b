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
