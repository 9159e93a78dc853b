Object subclass: ExternalAddress uses: TExternalMemory [
    | value owner referents |
    <comment: 'I am a C pointer. My owner keeps my memory alive: it is the object whose bytes I point at, the address
        that I was derived from, #malloc, or nil if the memory is C''s own business. My referents are the objects that
        pointers stored in my memory need.'>
    <category: 'Foreign-Memory'>
    <alias: #ExternalData>

    ExternalAddress class >> new [
        <category: 'instance creation'>
        ^self fromAddress: 0
    ]

    ExternalAddress class >> null [
        <category: 'instance creation'>
        ^self new
    ]

    ExternalAddress class >> fromAddress: anInteger [
        "A negative number stands for its two's complement, as in a C cast."
        <category: 'instance creation'>
        (anInteger isInteger and: [anInteger fitsInBytes: Runtime wordSizeOfC signed: anInteger < 0])
            ifFalse: [^FFIError signal: anInteger printString , ' is not an address'].
        ^self basicNew
            setValue: (anInteger < 0 ifTrue: [anInteger + (1 bitShift: 8 * Runtime wordSizeOfC)] ifFalse: [anInteger])
            owner: nil
    ]

    ExternalAddress class >> on: aCollection [
        "Answers the address of the elements of a ByteArray, WordArray or Float64Array."
        <category: 'instance creation'>
        | address |
        address := aCollection isCollection ifTrue: [Runtime addressOfElements: aCollection].
        address ifNil: [^FFIPointer reject: aCollection].
        ^self basicNew setValue: address owner: aCollection
    ]

    ExternalAddress class >> allocate: size [
        "Answers zeroed memory from C's heap, which must be freed."
        <category: 'instance creation'>
        | count address |
        count := size = 0 ifTrue: [1] ifFalse: [size].
        address := self ffiCall: #(void *calloc(size_t count, size_t 1)) library: LibC.
        address isNull ifTrue: [^FFIError signal: 'C has no room for ' , size printString , ' bytes'].
        ^self basicNew setValue: address asInteger owner: #malloc
    ]

    ExternalAddress class >> gcallocate: size [
        "Answers zeroed memory that lasts as long as the answer, or any address derived from it."
        <category: 'instance creation'>
        ^self on: (ByteArray new: size)
    ]

    ExternalAddress class >> fromString: aString [
        "Answers a copy in UTF-8 on C's heap, which must be freed."
        <category: 'instance creation'>
        | bytes |
        bytes := FFIExternalString bytesOf: aString.
        ^(self allocate: bytes size) bytesAt: 1 put: bytes; yourself
    ]

    ExternalAddress class >> wordSize [
        <category: 'instance creation'>
        ^Runtime wordSizeOfC
    ]

    asInteger [
        <category: 'accessing'>
        ^value
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    getHandle [
        <category: 'accessing'>
        ^self
    ]

    + count [
        <category: 'accessing'>
        ^ExternalAddress basicNew setValue: (ExternalAddress fromAddress: value + count) asInteger owner: self root
    ]

    - countOrAddress [
        <category: 'accessing'>
        ^countOrAddress isInteger ifTrue: [self + countOrAddress negated] ifFalse: [value - countOrAddress asInteger]
    ]

    byteAt: index [
        <category: 'reading and writing'>
        ^self unsignedByteAt: index
    ]

    byteAt: index put: anInteger [
        <category: 'reading and writing'>
        ^self unsignedByteAt: index put: anInteger
    ]

    booleanAt: index [
        <category: 'reading and writing'>
        ^(self unsignedByteAt: index) ~= 0
    ]

    bytesAt: index count: count [
        <category: 'reading and writing'>
        | bytes |
        bytes := ByteArray new: count.
        count > 0 ifTrue: [(ExternalAddress on: bytes) copy: count from: (self placeAt: index)].
        ^bytes
    ]

    bytesAt: index put: aByteArray [
        <category: 'reading and writing'>
        aByteArray isByteArray ifFalse: [^FFIError signal: aByteArray printString , ' is not a ByteArray'].
        (self placeAt: index) copy: aByteArray size from: aByteArray.
        ^aByteArray
    ]

    copyFrom: start to: stop [
        <category: 'reading and writing'>
        ^self bytesAt: start count: stop - start + 1
    ]

    readString [
        "Answers the NUL-terminated UTF-8 that I point at, or nil if I am NULL."
        <category: 'reading and writing'>
        ^self isNull ifFalse: [self loadStringAt: (self addressAt: 1 size: 1)]
    ]

    readStringUTF8 [
        <category: 'reading and writing'>
        ^self readString
    ]

    utf8StringFromCString [
        <category: 'reading and writing'>
        ^self readString
    ]

    fromCString [
        <category: 'reading and writing'>
        ^self readString
    ]

    free [
        <category: 'releasing'>
        (self isNull or: [self isCollected]) ifFalse: [self ffiCall: #(void free(self)) library: LibC].
        self beNull
    ]

    autoRelease [
        "Frees my memory once I am unreachable."
        <category: 'releasing'>
        self whenUnreachableDo: [self free]
    ]

    beNull [
        <category: 'releasing'>
        self setValue: 0 owner: nil
    ]

    isNull [
        <category: 'testing'>
        ^value = 0
    ]

    isExternalAddress [
        <category: 'testing'>
        ^true
    ]

    = other [
        <category: 'comparing'>
        ^(other isKindOf: ExternalAddress) and: [value = other asInteger]
    ]

    hash [
        <category: 'comparing'>
        ^value hash
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: '@ 16r'; nextPutAll: (value printString: 16)
    ]

    afterCall [
        <category: 'compiler support'>
        <runtime: 'keep_alive' answers: #(self)>
    ]

    setValue: anInteger owner: anObject [
        <category: 'private'>
        value := anInteger.
        owner := anObject
    ]

    root [
        <category: 'private'>
        ^(owner isKindOf: ExternalAddress) ifTrue: [owner] ifFalse: [self]
    ]

    isCollected [
        <category: 'private'>
        ^self root == self ifTrue: [owner notNil and: [owner ~~ #malloc]] ifFalse: [owner isCollected]
    ]

    isBarePointer [
        <category: 'private'>
        ^owner isNil
    ]

    keep: anAddress at: place [
        <category: 'private'>
        self root == self ifFalse: [^owner keep: anAddress at: place].
        Runtime critical: [(referents ifNil: [referents := Dictionary new]) at: place put: anAddress]
    ]

    keepReferentsOf: source at: place [
        "What the pointers in a copied structure need is now needed here too."
        <category: 'private'>
        source root referents ifNotNil: [:kept | self keep: (Runtime critical: [kept values]) at: place negated]
    ]

    referents [
        <category: 'private'>
        ^referents
    ]

    copy: count from: source [
        <category: 'private'>
        self ffiCall: #(void memmove(self, const void *source, size_t count)) library: LibC
    ]

    placeAt: index [
        <category: 'private'>
        self addressAt: index size: 1.
        ^self + (index - 1)
    ]

    addressAt: index size: size [
        "The first page is never mapped, so what lies there came from NULL. On a 32-bit target most addresses are
         LargeIntegers, whose arithmetic is worth avoiding."
        <category: 'private'>
        (value class == SmallInteger and: [value < 4096]) ifTrue: [^FFIError signal: 'there is no memory at a NULL pointer'].
        index isInteger ifFalse: [^SubscriptOutOfBounds signalFor: index].
        ^index == 1 ifTrue: [value] ifFalse: [value + (index - 1)]
    ]

    loadStringAt: address [
        <category: 'private'>
        <runtime: 'c_string_at' answers: #(String)>
        ^self primitiveFailed
    ]
]
