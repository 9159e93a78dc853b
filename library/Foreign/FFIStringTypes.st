FFIPointer subclass: FFIExternalString [
    <comment: 'I am text that C only reads: UTF-8 that ends with a NUL. NULL is nil.'>
    <category: 'Foreign-Types'>

    FFIExternalString class >> cNames [
        <category: 'accessing'>
        ^#('char *' 'String')
    ]

    FFIExternalString class >> toC: anObject [
        <category: 'converting'>
        anObject isString ifFalse: [^super toC: anObject].
        (anObject includes: (Character value: 0)) ifTrue: [^FFIError signal: 'a C string cannot hold a NUL'].
        ^ExternalAddress on: (self bytesOf: anObject)
    ]

    FFIExternalString class >> fromC: anInteger [
        <category: 'converting'>
        ^(super fromC: anInteger) readString
    ]

    FFIExternalString class >> bytesOf: aString [
        <category: 'converting'>
        <runtime: 'c_bytes_of_string' answers: #(ByteArray)>
        ^self reject: aString
    ]
]

FFIExternalString subclass: FFIStringBuffer [
    <comment: 'I am a char * that C may write through.'>
    <category: 'Foreign-Types'>

    FFIStringBuffer class >> toC: anObject [
        <category: 'converting'>
        ^FFIPointer toC: anObject
    ]
]

FFIExternalString subclass: FFIOwnedString [
    <comment: 'I am a char * result that the caller has to free.'>
    <category: 'Foreign-Types'>

    FFIOwnedString class >> fromC: anInteger [
        <category: 'converting'>
        | address |
        address := FFIPointer fromC: anInteger.
        ^[address readString] ensure: [address free]
    ]
]

FFIExternalString subclass: FFISymbol [
    <comment: 'I am a char * result that is wanted as a Symbol.'>
    <category: 'Foreign-Types'>

    FFISymbol class >> fromC: anInteger [
        <category: 'converting'>
        ^(super fromC: anInteger) ifNotNil: [:string | string asSymbol]
    ]
]
