Object subclass: FFIReferenceType uses: TFFIType [
    | target |
    <comment: 'I am a pointer that an instance of my target class wraps.'>
    <category: 'Foreign-Types'>

    FFIReferenceType class >> to: aClass [
        <category: 'instance creation'>
        ^self basicNew setTarget: aClass
    ]

    externalTypeSize [
        <category: 'accessing'>
        ^Runtime wordSizeOfC
    ]

    cName [
        <category: 'accessing'>
        ^target name , ' *'
    ]

    isPointerType [
        <category: 'testing'>
        ^true
    ]

    toC: anObject [
        <category: 'converting'>
        (anObject isKindOf: target) ifTrue: [^anObject addressForC].
        (anObject isString or: [anObject isKindOf: FFIExternalReference]) ifTrue: [^self reject: anObject].
        ^FFIPointer toC: anObject
    ]

    fromC: anInteger [
        <category: 'converting'>
        ^target fromHandle: (FFIPointer fromC: anInteger)
    ]

    store: converted into: anAddress [
        <category: 'reading and writing'>
        FFIPointer store: converted into: anAddress
    ]

    setTarget: aClass [
        <category: 'private'>
        target := aClass
    ]
]
