Object subclass: DLD [
    <comment: 'I list the libraries in which <cCall:returning:args:> looks for functions, after the program itself.'>
    <category: 'Foreign-GNU'>
    Libraries := nil.

    DLD class >> addLibrary: aString [
        "Answers whether it could be opened."
        <category: 'accessing'>
        ExternalLibrary named: aString ifAbsent: [^false].
        Runtime critical: [Libraries := self libraries copyWith: aString copy].
        ^true
    ]

    DLD class >> libraries [
        <category: 'accessing'>
        ^Libraries ifNil: [#()]
    ]
]

FFIExternalReference subclass: CObject [
    <comment: 'I am a pointer, as GNU Smalltalk sees one. My class side is the type #cObject, for which NULL is nil.'>
    <category: 'Foreign-GNU'>
    CObject class uses: TFFIType [ ]

    CObject class >> address: anInteger [
        <category: 'instance creation'>
        ^self fromHandle: (ExternalAddress fromAddress: anInteger)
    ]

    CObject class >> externalTypeSize [
        <category: 'converting'>
        ^Runtime wordSizeOfC
    ]

    CObject class >> isPointerType [
        <category: 'converting'>
        ^true
    ]

    CObject class >> toC: anObject [
        <category: 'converting'>
        ^FFIPointer toC: anObject
    ]

    CObject class >> fromC: anInteger [
        <category: 'converting'>
        ^anInteger = 0 ifFalse: [self address: anInteger]
    ]

    address [
        <category: 'accessing'>
        ^handle asInteger
    ]

    address: anInteger [
        <category: 'accessing'>
        handle := ExternalAddress fromAddress: anInteger
    ]

    castTo: aScalarClass [
        <category: 'accessing'>
        ^aScalarClass fromHandle: handle
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [handle = other getHandle]
    ]

    hash [
        <category: 'comparing'>
        ^handle hash
    ]

    free [
        <category: 'releasing'>
        handle free
    ]
]

FFIPointerHolder subclass: CObjectHolder [
    <comment: 'I am the type #cObjectPtr, which always passes its argument by reference.'>
    <category: 'Foreign-GNU'>

    CObjectHolder class >> toC: anObject [
        <category: 'converting'>
        ^FFIPointerCell for: (FFIPointer toC: anObject)
    ]
]

CObject subclass: CScalar [
    <comment: 'I point at values of one basic type. Indexes count from 0.'>
    <category: 'Foreign-GNU'>

    CScalar class >> new [
        <category: 'instance creation'>
        ^self new: 1
    ]

    CScalar class >> new: count [
        <category: 'instance creation'>
        ^self fromHandle: (ExternalAddress allocate: count * self sizeof)
    ]

    CScalar class >> gcNew [
        <category: 'instance creation'>
        ^self gcNew: 1
    ]

    CScalar class >> gcNew: count [
        <category: 'instance creation'>
        ^self fromHandle: (ExternalAddress gcallocate: count * self sizeof)
    ]

    CScalar class >> value: anObject [
        <category: 'instance creation'>
        ^self new value: anObject; yourself
    ]

    CScalar class >> gcValue: anObject [
        <category: 'instance creation'>
        ^self gcNew value: anObject; yourself
    ]

    CScalar class >> type [
        <category: 'accessing'>
        ^self
    ]

    CScalar class >> sizeof [
        <category: 'accessing'>
        ^self elementType externalTypeSize
    ]

    CScalar class >> elementType [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    value [
        <category: 'accessing'>
        ^self at: 0
    ]

    value: anObject [
        <category: 'accessing'>
        self at: 0 put: anObject
    ]

    at: index [
        <category: 'accessing'>
        ^self class elementType valueAt: (self + index) getHandle
    ]

    at: index put: anObject [
        <category: 'accessing'>
        ^self class elementType valueAt: (self + index) getHandle put: anObject
    ]

    + count [
        <category: 'accessing'>
        ^self class fromHandle: handle + (count * self class sizeof)
    ]
]

CScalar subclass: CChar [ CChar class >> elementType [ ^FFICharacterType ] ]

CScalar subclass: CByte [ CByte class >> elementType [ ^FFIUInt8 ] ]

CScalar subclass: CShort [ CShort class >> elementType [ ^FFIInt16 ] ]

CScalar subclass: CUShort [ CUShort class >> elementType [ ^FFIUInt16 ] ]

CScalar subclass: CInt [ CInt class >> elementType [ ^FFIInt32 ] ]

CScalar subclass: CUInt [ CUInt class >> elementType [ ^FFIUInt32 ] ]

CScalar subclass: CLong [ CLong class >> elementType [ ^FFILong ] ]

CScalar subclass: CULong [ CULong class >> elementType [ ^FFIULong ] ]

CScalar subclass: CFloat [ CFloat class >> elementType [ ^FFIFloat32 ] ]

CScalar subclass: CDouble [ CDouble class >> elementType [ ^FFIFloat64 ] ]

CScalar subclass: CString [ CString class >> elementType [ ^FFIExternalString ] ]

FFICallback subclass: CCallbackDescriptor [
    <comment: 'I am a callback whose types have the names that <cCall:returning:args:> uses.'>
    <category: 'Foreign-GNU'>

    CCallbackDescriptor class >> for: aBlock returning: resultName withArgs: names [
        <category: 'instance creation'>
        ^self new
            useSignature: (FFISignature result: (self typeNamed: resultName) arguments: (names collect: [:each | self typeNamed: each]) fixedCount: nil)
            block: aBlock
    ]

    CCallbackDescriptor class >> typeNamed: aSymbol [
        <category: 'private'>
        aSymbol == #cObject ifTrue: [^CObject].
        aSymbol == #string ifTrue: [^FFIExternalString].
        aSymbol == #boolean ifTrue: [^FFIBoolean32].
        ^FFISignature typeFrom: aSymbol asLowercase
    ]
]
