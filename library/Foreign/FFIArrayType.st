Object subclass: FFIArrayType uses: TFFIAggregateType [
    | elementType size |
    <comment: 'I am a C array of a fixed size.'>
    <category: 'Foreign-Types'>

    FFIArrayType class >> of: aType size: anInteger [
        <category: 'instance creation'>
        (anInteger isInteger and: [anInteger >= 0]) ifFalse: [^FFIError signal: anInteger printString , ' is not the size of an array'].
        ^self basicNew setElementType: aType size: anInteger
    ]

    new [
        <category: 'making arrays'>
        ^self fromHandle: (ExternalAddress gcallocate: self externalTypeSize)
    ]

    externalNew [
        <category: 'making arrays'>
        ^self fromHandle: (ExternalAddress allocate: self externalTypeSize)
    ]

    fromHandle: anAddressOrBytes [
        <category: 'making arrays'>
        ^FFIExternalArray basicNew setHandle: (FFIExternalReference addressOf: anAddressOrBytes holding: self externalTypeSize) type: self
    ]

    elementType [
        <category: 'accessing'>
        ^elementType
    ]

    size [
        <category: 'accessing'>
        ^size
    ]

    memberTypes [
        <category: 'accessing'>
        ^Array new: size withAll: elementType
    ]

    externalTypeSize [
        <category: 'accessing'>
        ^size * elementType externalTypeSize
    ]

    externalTypeAlignment [
        <category: 'accessing'>
        ^elementType externalTypeAlignment
    ]

    cName [
        <category: 'accessing'>
        ^elementType cName , '[' , size printString , ']'
    ]

    toC: aCollection [
        "A shorter collection is padded with zeros. A String is UTF-8, and needs room for its NUL."
        <category: 'converting'>
        | elements array |
        elements := aCollection isString ifTrue: [FFIExternalString bytesOf: aCollection] ifFalse: [aCollection].
        (elements isCollection and: [elements isSequenceable and: [elements size <= size]]) ifFalse: [^self reject: aCollection].
        array := self new.
        elements withIndexDo: [:each :index | array at: index put: each].
        ^array getHandle
    ]

    fromC: anAddress [
        <category: 'converting'>
        ^self fromHandle: anAddress
    ]

    setElementType: aType size: anInteger [
        <category: 'private'>
        elementType := aType.
        size := anInteger
    ]
]
