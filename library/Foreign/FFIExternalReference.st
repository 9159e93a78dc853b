Object subclass: FFIExternalReference [
    | handle |
    <comment: 'I give behaviour to a C pointer, my handle.'>
    <category: 'Foreign-Objects'>

    FFIExternalReference class >> new [
        <category: 'instance creation'>
        ^(self fromHandle: ExternalAddress null) initialize; yourself
    ]

    FFIExternalReference class >> null [
        <category: 'instance creation'>
        ^self fromHandle: ExternalAddress null
    ]

    FFIExternalReference class >> fromHandle: anAddress [
        <category: 'instance creation'>
        ^self basicNew setHandle: anAddress
    ]

    FFIExternalReference class >> finalizeResourceData: anAddress [
        "Runs for an instance that was sent autoRelease, once it is unreachable."
        <category: 'releasing'>
        anAddress free
    ]

    FFIExternalReference class >> isFunctionPointer [
        <category: 'testing'>
        ^false
    ]

    FFIExternalReference class >> addressOf: anAddressOrBytes holding: size [
        <category: 'private'>
        (anAddressOrBytes isByteArray and: [anAddressOrBytes size < size])
            ifTrue: [^FFIError signal: 'a ByteArray of at least ' , size printString , ' bytes is needed'].
        ^FFIPointer toC: anAddressOrBytes
    ]

    getHandle [
        <category: 'accessing'>
        ^handle
    ]

    setHandle: anAddress [
        <category: 'accessing'>
        handle := FFIPointer toC: anAddress
    ]

    handle [
        <category: 'accessing'>
        ^handle
    ]

    handle: anAddress [
        <category: 'accessing'>
        self setHandle: anAddress
    ]

    resourceData [
        <category: 'accessing'>
        ^handle
    ]

    isNull [
        <category: 'testing'>
        ^handle isNull
    ]

    autoRelease [
        "It is the handle that is watched, since a call in progress holds only that."
        <category: 'releasing'>
        | class data watched |
        class := self class.
        data := self resourceData.
        watched := handle.
        watched whenUnreachableDo: [watched isNull ifFalse: [class finalizeResourceData: data]]
    ]

    beNull [
        <category: 'releasing'>
        handle beNull
    ]

    addressForC [
        <category: 'private'>
        ^handle
    ]
]

FFIExternalReference subclass: FFIExternalObject [
    <comment: 'In a signature, the name of a subclass of mine stands for a pointer.'>
    <category: 'Foreign-Objects'>
]

FFIExternalReference subclass: FFIOpaqueObject [
    <comment: 'In a signature, the name of a subclass of mine stands for a structure that C keeps to itself, so it
        always has a star.'>
    <category: 'Foreign-Objects'>
]
