Object subclass: JSON [
    <comment: 'I convert between JSON text, as RFC 8259 defines it, and Dictionaries, Arrays, Strings, numbers, Booleans and nil.'>
    <category: 'JSON'>

    JSON class >> fromString: aString [
        <category: 'converting'>
        ^(JSONReader on: aString) readDocument
    ]

    JSON class >> toString: anObject [
        <category: 'converting'>
        ^String streamContents: [:stream | self write: anObject on: stream]
    ]

    JSON class >> write: anObject on: aStream [
        <category: 'converting'>
        anObject ifNil: [^aStream nextPutAll: 'null'].
        (anObject == true or: [anObject == false or: [anObject isInteger]]) ifTrue: [^aStream print: anObject].
        anObject isString ifTrue: [^self writeString: anObject on: aStream].
        (anObject isNumber and: [anObject isFinite]) ifTrue: [^aStream print: anObject asFloat].
        anObject isDictionary ifTrue: [^self writeDictionary: anObject on: aStream].
        anObject isCollection ifFalse: [^JSONError signal: anObject printString , ' has no form in JSON'].
        aStream nextPut: $[.
        anObject do: [:each | self write: each on: aStream] separatedBy: [aStream nextPut: $,].
        aStream nextPut: $]
    ]

    JSON class >> writeDictionary: aDictionary on: aStream [
        <category: 'private'>
        | isFirst |
        isFirst := true.
        aStream nextPut: ${.
        aDictionary keysAndValuesDo: [:key :value |
            key isString ifFalse: [JSONError signal: 'the key ' , key printString , ' is not a String'].
            isFirst ifTrue: [isFirst := false] ifFalse: [aStream nextPut: $,].
            self writeString: key on: aStream.
            aStream nextPut: $:.
            self write: value on: aStream].
        aStream nextPut: $}
    ]

    JSON class >> writeString: aString on: aStream [
        <category: 'private'>
        aStream nextPut: $".
        aString do: [:each |
            (each == $" or: [each == $\]) ifTrue: [aStream nextPut: $\].
            each codePoint < 32
                ifTrue: [aStream nextPutAll: '\u'; nextPutAll: (each codePoint printPaddedWith: $0 to: 4 base: 16)]
                ifFalse: [aStream nextPut: each]].
        aStream nextPut: $"
    ]
]

Error subclass: JSONError [
    <comment: 'Some text is not JSON, or an object cannot be.'>
    <category: 'JSON'>
]
