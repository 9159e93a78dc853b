SequenceableCollection subclass: FFIExternalArray [
    | handle arrayType |
    <comment: 'I am a C array. Unlike C, I check each index. A structure that I answer is a view of my own memory.'>
    <category: 'Foreign-Memory'>
    <alias: #FFIArray>
    <alias: #FFITypeArray>

    FFIExternalArray class >> ofType: aTypeOrName size: size [
        "Answers a type, which understands new and externalNew."
        <category: 'instance creation'>
        ^FFIArrayType of: (FFISignature typeFrom: aTypeOrName) size: size
    ]

    FFIExternalArray class >> newType: aTypeOrName size: size [
        <category: 'instance creation'>
        ^(self ofType: aTypeOrName size: size) new
    ]

    FFIExternalArray class >> externalNewType: aTypeOrName size: size [
        <category: 'instance creation'>
        ^(self ofType: aTypeOrName size: size) externalNew
    ]

    FFIExternalArray class >> fromHandle: anAddress type: aTypeOrName size: size [
        <category: 'instance creation'>
        ^(self ofType: aTypeOrName size: size) fromHandle: anAddress
    ]

    FFIExternalArray class >> fromPointer: anAddress type: aTypeOrName size: size [
        <category: 'instance creation'>
        ^self fromHandle: anAddress type: aTypeOrName size: size
    ]

    at: index [
        <category: 'accessing'>
        ^self type valueAt: (self placeOf: index)
    ]

    at: index put: anObject [
        <category: 'accessing'>
        ^self type valueAt: (self placeOf: index) put: anObject
    ]

    size [
        <category: 'accessing'>
        ^arrayType size
    ]

    type [
        <category: 'accessing'>
        ^arrayType elementType
    ]

    getHandle [
        <category: 'accessing'>
        ^handle
    ]

    pointer [
        <category: 'accessing'>
        ^handle
    ]

    readString [
        "Answers the UTF-8 before my first NUL."
        <category: 'accessing'>
        ^(ExternalAddress on: ((handle bytesAt: 1 count: arrayType externalTypeSize) copyWith: 0)) readString
    ]

    free [
        <category: 'releasing'>
        handle free
    ]

    autoRelease [
        <category: 'releasing'>
        handle autoRelease
    ]

    addressForC [
        <category: 'private'>
        ^handle
    ]

    species [
        <category: 'private'>
        ^Array
    ]

    placeOf: index [
        <category: 'private'>
        (index isInteger and: [index between: 1 and: self size])
            ifFalse: [^SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: self size in: self].
        ^handle placeAt: index - 1 * self type externalTypeSize + 1
    ]

    setHandle: anAddress type: anArrayType [
        <category: 'private'>
        handle := anAddress.
        arrayType := anArrayType
    ]
]
