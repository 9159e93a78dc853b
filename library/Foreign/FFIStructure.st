FFIExternalReference subclass: FFIStructure [
    <comment: 'A subclass of mine is a C structure. From the literal that its fieldsDesc answers, the compiler makes
        accessors, fieldNames and fieldTypes. A structure or array within me is answered as a view of my own memory.'>
    <category: 'Foreign-Objects'>
    <alias: #FFIExternalStructure>
    FFIStructure class uses: TFFIAggregateType [
        | structureLayout |
    ]

    FFIStructure class >> new [
        <category: 'instance creation'>
        ^(self fromHandle: (ExternalAddress gcallocate: self externalTypeSize)) initialize; yourself
    ]

    FFIStructure class >> externalNew [
        "Answers an instance on C's heap, which must be freed."
        <category: 'instance creation'>
        ^(self fromHandle: (ExternalAddress allocate: self externalTypeSize)) initialize; yourself
    ]

    FFIStructure class >> fromHandle: anAddressOrBytes [
        <category: 'instance creation'>
        ^super fromHandle: (self addressOf: anAddressOrBytes holding: self externalTypeSize)
    ]

    FFIStructure class >> fieldNames [
        <category: 'accessing'>
        ^self fieldTypes
    ]

    FFIStructure class >> fieldTypes [
        <category: 'accessing'>
        ^FFIError signal: self name , ' needs a class-side fieldsDesc that answers a literal array'
    ]

    FFIStructure class >> memberTypes [
        <category: 'accessing'>
        ^self fieldTypes
    ]

    FFIStructure class >> externalTypeSize [
        <category: 'accessing'>
        ^self structureLayout size
    ]

    FFIStructure class >> externalTypeAlignment [
        <category: 'accessing'>
        ^self structureLayout alignment
    ]

    FFIStructure class >> structureSize [
        <category: 'accessing'>
        ^self externalTypeSize
    ]

    FFIStructure class >> byteSize [
        <category: 'accessing'>
        ^self externalTypeSize
    ]

    FFIStructure class >> offsetOfField: aSymbol [
        <category: 'accessing'>
        ^self structureLayout offsetAt: (self fieldNames indexOf: aSymbol ifAbsent: [^NotFound signalFor: aSymbol])
    ]

    FFIStructure class >> toC: anObject [
        <category: 'converting'>
        ^(anObject isKindOf: self) ifTrue: [anObject getHandle placeAt: 1] ifFalse: [self reject: anObject]
    ]

    FFIStructure class >> fromC: anAddress [
        <category: 'converting'>
        ^self basicNew setHandle: anAddress
    ]

    FFIStructure class >> rebuildFieldAccessors [
        "The compiler has done it."
        <category: 'compatibility'>
    ]

    FFIStructure class >> compileFields [
        "The compiler has done it."
        <category: 'compatibility'>
    ]

    FFIStructure class >> defineFields [
        "The compiler has done it."
        <category: 'compatibility'>
    ]

    FFIStructure class >> isPacked [
        <category: 'testing'>
        ^false
    ]

    FFIStructure class >> isUnion [
        <category: 'testing'>
        ^false
    ]

    FFIStructure class >> structureLayout [
        <category: 'private'>
        ^structureLayout ifNil: [structureLayout := FFIStructureLayout of: self]
    ]

    free [
        <category: 'releasing'>
        handle free
    ]

    postCopy [
        <category: 'copying'>
        | original |
        original := handle.
        handle := ExternalAddress gcallocate: self class externalTypeSize.
        self class store: original into: handle
    ]

    printOn: aStream [
        "Pointers are not followed, since they may be stale, or in a union not pointers at all."
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPut: $(.
        handle isNull ifTrue: [aStream nextPutAll: 'NULL)'. ^self].
        self class fieldTypes withIndexDo: [:type :index |
            | shown |
            shown := type isPointerType ifTrue: [FFIPointer] ifFalse: [type].
            index > 1 ifTrue: [aStream space].
            aStream nextPutAll: (self class fieldNames at: index); nextPutAll: ': '; print: (self fieldAt: index type: shown)].
        aStream nextPut: $)
    ]

    fieldAt: index type: aType [
        <category: 'compiler support'>
        ^aType valueAt: (self placeOfField: index)
    ]

    fieldAt: index type: aType put: anObject [
        <category: 'compiler support'>
        aType valueAt: (self placeOfField: index) put: anObject
    ]

    placeOfField: index [
        <category: 'private'>
        ^handle placeAt: (self class structureLayout offsetAt: index) + 1
    ]
]

FFIStructure subclass: FFIPackedStructure [
    <comment: 'I have no padding between my fields.'>
    <category: 'Foreign-Objects'>
    <alias: #FFIExternalPackedStructure>

    FFIPackedStructure class >> isPacked [
        <category: 'testing'>
        ^true
    ]
]

FFIStructure subclass: FFIUnion [
    <comment: 'My fields all start at my first byte.'>
    <category: 'Foreign-Objects'>
    <alias: #FFIExternalUnion>

    FFIUnion class >> isUnion [
        <category: 'testing'>
        ^true
    ]
]
