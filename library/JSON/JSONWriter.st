Object subclass: JSONWriter [
    | stream |
    <comment: 'I write objects as JSON text, with no spaces.'>
    <category: 'JSON-Private'>

    JSONWriter class >> on: aStream [
        <category: 'instance creation'>
        ^self basicNew setStream: aStream
    ]

    write: anObject [
        <category: 'writing'>
        anObject ifNil: [^stream nextPutAll: 'null'].
        (anObject == true or: [anObject == false or: [anObject isInteger]]) ifTrue: [^stream print: anObject].
        anObject isString ifTrue: [^self writeString: anObject].
        (anObject isNumber and: [anObject asFloat isFinite]) ifTrue: [^stream nextPutAll: anObject asFloat decimalString].
        anObject isDictionary ifTrue: [^self writeDictionary: anObject].
        anObject isCollection ifTrue: [^self writeCollection: anObject].
        ^JSONError signal: anObject printString , ' has no form in JSON'
    ]

    writeCollection: aCollection [
        <category: 'writing'>
        stream nextPut: $[.
        aCollection do: [:each | self write: each] separatedBy: [stream nextPut: $,].
        stream nextPut: $]
    ]

    writeDictionary: aDictionary [
        <category: 'writing'>
        stream nextPut: ${.
        aDictionary associations do: [:each | self writeMember: each] separatedBy: [stream nextPut: $,].
        stream nextPut: $}
    ]

    writeMember: anAssociation [
        <category: 'writing'>
        anAssociation key isString ifFalse: [JSONError signal: 'the key ' , anAssociation key printString , ' is not a String'].
        self writeString: anAssociation key.
        stream nextPut: $:.
        self write: anAssociation value
    ]

    writeString: aString [
        <category: 'writing'>
        stream nextPut: $".
        aString do: [:each |
            (each == $" or: [each == $\]) ifTrue: [stream nextPut: $\].
            each codePoint < 32
                ifTrue: [stream nextPutAll: '\u'; nextPutAll: (each codePoint printPaddedWith: $0 to: 4 base: 16)]
                ifFalse: [stream nextPut: each]].
        stream nextPut: $"
    ]

    setStream: aStream [
        <category: 'private'>
        stream := aStream
    ]
]
