Trait named: TFFIType [
    <comment: 'I am what every C type understands. toC: checks an object, and answers an Integer, a Float, or for a
        pointer or structure an ExternalAddress. fromC: takes an Integer, a Float, or the ExternalAddress of a structure.
        My defaults suit an unsigned integer.'>
    <category: 'Foreign-Types'>

    toC: anObject [
        <category: 'converting'>
        ^self requirement
    ]

    fromC: raw [
        <category: 'converting'>
        ^raw
    ]

    externalTypeSize [
        <category: 'accessing'>
        ^self requirement
    ]

    externalTypeAlignment [
        <category: 'accessing'>
        ^self externalTypeSize min: Runtime wordSizeOfC
    ]

    cName [
        <category: 'accessing'>
        ^self printString
    ]

    newBuffer [
        <category: 'accessing'>
        ^ByteArray new: self externalTypeSize
    ]

    valueAt: anAddress [
        <category: 'reading and writing'>
        ^self fromC: (self loadFrom: anAddress)
    ]

    valueAt: anAddress put: anObject [
        <category: 'reading and writing'>
        self store: (self toC: anObject) into: anAddress.
        ^anObject
    ]

    loadFrom: anAddress [
        <category: 'reading and writing'>
        ^anAddress integerAt: 1 size: self externalTypeSize signed: self isSigned
    ]

    store: converted into: anAddress [
        <category: 'reading and writing'>
        anAddress integerAt: 1 put: converted size: self externalTypeSize signed: self isSigned
    ]

    isIntegerType [
        <category: 'testing'>
        ^false
    ]

    isSigned [
        <category: 'testing'>
        ^false
    ]

    isFloating [
        <category: 'testing'>
        ^false
    ]

    isPointerType [
        <category: 'testing'>
        ^false
    ]

    isAggregate [
        <category: 'testing'>
        ^false
    ]

    reject: anObject [
        <category: 'private'>
        ^FFIError signal: anObject printString , ' cannot be converted to the C type ' , self cName
    ]
]
