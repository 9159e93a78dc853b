Object subclass: ExternalFunction [
    | name address resultType signature interface |
    <comment: 'I am a C function that is called through libffi, with types that are decided while the program runs. An
        argument with no stated type is passed by its class: an Integer, Character or Boolean as a long, any other Number
        as a double, a structure by pointer, and anything else as a void * would take it.'>
    <category: 'Foreign-Calls'>

    ExternalFunction class >> named: aString at: anAddress [
        <category: 'instance creation'>
        anAddress isNull ifTrue: [^FFIError signal: 'there is no function at a NULL pointer'].
        ^self basicNew setName: aString address: anAddress
    ]

    ExternalFunction class >> at: anAddress [
        <category: 'instance creation'>
        ^self named: anAddress printString at: anAddress
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    address [
        <category: 'accessing'>
        ^address
    ]

    returning: aTypeOrName [
        "Answers a function like me that knows its result's type."
        <category: 'declaring'>
        ^(self class named: name at: address) setResultType: (FFISignature typeFrom: aTypeOrName)
    ]

    signature: anArray [
        "Answers a function like me that knows its types, as in #(double (double x)) or #(int (char *format, ...))."
        <category: 'declaring'>
        ^(self class named: name at: address) setSignature: (FFISignature from: anArray)
    ]

    value [
        <category: 'calling'>
        ^self valueWithArguments: #()
    ]

    value: a [
        <category: 'calling'>
        ^self valueWithArguments: {a}
    ]

    value: a value: b [
        <category: 'calling'>
        ^self valueWithArguments: {a. b}
    ]

    value: a value: b value: c [
        <category: 'calling'>
        ^self valueWithArguments: {a. b. c}
    ]

    value: a value: b value: c value: d [
        <category: 'calling'>
        ^self valueWithArguments: {a. b. c. d}
    ]

    valueWithArguments: arguments [
        <category: 'calling'>
        resultType ifNil: [^FFIError signal: 'the type that ' , name , ' answers is unknown: send returning: or signature: first'].
        signature ifNil: [^self call: arguments types: #() returning: resultType].
        signature fixedCount ifNotNil: [^self call: arguments types: signature argumentTypes returning: resultType].
        ^(interface ifNil: [interface := LibFFIInterface for: signature]) call: address with: arguments
    ]

    call: arguments returning: aTypeOrName [
        <category: 'calling'>
        ^self call: arguments types: #() returning: aTypeOrName
    ]

    call: arguments types: typesOrNames returning: aTypeOrName [
        "A type may be nil, and those at the end may be missing, as for the rest of a variadic call."
        <category: 'calling'>
        | types fixedCount isVariadic |
        fixedCount := (signature ifNotNil: [signature fixedCount]) ifNil: [typesOrNames size].
        types := (1 to: (arguments size max: typesOrNames size)) collect: [:index |
            (typesOrNames at: index ifAbsent: [nil])
                ifNil: [self typeFor: (arguments at: index ifAbsent: [nil])]
                ifNotNil: [:stated |
                    | type |
                    type := FFISignature typeFrom: stated.
                    index > fixedCount ifTrue: [self promote: type] ifFalse: [type]]].
        isVariadic := fixedCount < types size or: [signature notNil and: [signature fixedCount notNil]].
        ^(LibFFIInterface for: (FFISignature
            result: (FFISignature typeFrom: aTypeOrName)
            arguments: types
            fixedCount: ((isVariadic and: [fixedCount between: 1 and: types size]) ifTrue: [fixedCount])))
                call: address with: arguments
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'an ExternalFunction('; nextPutAll: name; nextPut: $)
    ]

    typeFor: anObject [
        <category: 'private'>
        anObject isInteger ifTrue: [
            (anObject fitsInBytes: Runtime wordSizeOfC signed: anObject < 0) ifFalse: [^anObject < 0 ifTrue: [FFIInt64] ifFalse: [FFIUInt64]].
            ^anObject < 0 ifTrue: [FFILong] ifFalse: [FFIULong]].
        anObject isNumber ifTrue: [^FFIFloat64].
        (anObject == true or: [anObject == false]) ifTrue: [^FFIBoolean32].
        ^(anObject isCharacter or: [anObject isKindOf: FFIEnumeration]) ifTrue: [FFILong] ifFalse: [FFIPointer]
    ]

    promote: aType [
        "Answers what C passes instead of aType, as a variadic argument."
        <category: 'private'>
        aType == FFIFloat32 ifTrue: [^FFIFloat64].
        aType == FFIBool ifTrue: [^FFIBoolean32].
        ^(aType isAggregate or: [aType externalTypeSize >= 4]) ifTrue: [aType] ifFalse: [FFIInt32]
    ]

    setName: aString address: anAddress [
        <category: 'private'>
        name := aString.
        address := anAddress
    ]

    setResultType: aType [
        <category: 'private'>
        resultType := aType
    ]

    setSignature: aSignature [
        <category: 'private'>
        signature := aSignature.
        resultType := aSignature resultType
    ]
]
