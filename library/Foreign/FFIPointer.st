FFIExternalType subclass: FFIPointer [
    <comment: 'I am any pointer. C gets NULL for nil, and the very bytes of a ByteArray.'>
    <category: 'Foreign-Types'>

    FFIPointer class >> cNames [
        <category: 'accessing'>
        ^#('void *' 'ExternalAddress' 'ExternalData' 'ByteArray' 'FFIExternalArray' 'FFIArray' 'FFICallback')
    ]

    FFIPointer class >> externalTypeSize [
        <category: 'accessing'>
        ^Runtime wordSizeOfC
    ]

    FFIPointer class >> isPointerType [
        <category: 'testing'>
        ^true
    ]

    FFIPointer class >> toC: anObject [
        <category: 'converting'>
        (anObject isKindOf: ExternalAddress) ifTrue: [^anObject].
        anObject ifNil: [^ExternalAddress null].
        anObject isString ifTrue: [^FFIStringCopy of: anObject].
        ((anObject isKindOf: FFIExternalReference) or: [anObject isKindOf: FFIExternalArray]) ifTrue: [^anObject addressForC].
        ^ExternalAddress on: anObject
    ]

    FFIPointer class >> fromC: anInteger [
        <category: 'converting'>
        ^ExternalAddress basicNew setValue: anInteger owner: nil
    ]

    FFIPointer class >> store: converted into: anAddress [
        <category: 'reading and writing'>
        anAddress pointerAt: 1 put: converted.
        anAddress keep: converted at: anAddress asInteger
    ]
]
