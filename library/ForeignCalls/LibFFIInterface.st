Object subclass: LibFFIInterface [
    | signature cif |
    <comment: 'I am an ffi_cif of libffi: how to call functions of one signature, or be called as one.'>
    <category: 'Foreign-Private'>

    LibFFIInterface class >> for: aSignature [
        <category: 'instance creation'>
        ^self basicNew prepareFor: aSignature
    ]

    ffiLibraryName [
        <category: 'accessing'>
        ^'libffi.so.8'
    ]

    call: function with: arguments [
        <category: 'calling'>
        | types converted places result |
        function isNull ifTrue: [^FFIError signal: 'there is no function at a NULL pointer'].
        types := signature argumentTypes.
        arguments size = types size ifFalse: [
            ^FFIError signal: 'the C function takes ' , types size printString , ' arguments, not ' , arguments size printString].
        converted := types with: arguments collect: [:type :argument | type toC: argument].
        places := self pointersTo: (types with: converted collect: [:type :value |
            | place |
            place := ExternalAddress gcallocate: type externalTypeSize.
            type store: value into: place.
            place]).
        result := ExternalAddress gcallocate: ((signature resultType externalTypeSize max: 16) roundUpTo: 8).
        self call: function result: result arguments: places.
        converted do: [:each | each isNumber ifFalse: [each afterCall]].
        ^signature resultType valueAt: result
    ]

    prepareClosure: closure calling: aCallback [
        "Fills in an ffi_closure, which starts with its code. aCallback gets the result's place and the arguments'."
        <category: 'closures'>
        self check: (self ffiCall: #(int ffi_prep_closure_loc(void *closure, void *cif, void *aCallback, NULL, void *closure)))
    ]

    call: function result: result arguments: places [
        <category: 'private'>
        ^self ffiCall: #(void ffi_call(void *cif, void *function, void *result, void *places))
    ]

    prepareFor: aSignature [
        <category: 'private'>
        | abi result types count fixed |
        signature := aSignature.
        cif := ExternalAddress gcallocate: 64.
        abi := Runtime wordSizeOfC = 8 ifTrue: [2 "FFI_UNIX64"] ifFalse: [1 "FFI_SYSV"].
        result := self describe: signature resultType.
        types := self pointersTo: (signature argumentTypes collect: [:each | self describe: each]).
        cif keep: {result. types} at: cif asInteger.
        count := signature argumentTypes size.
        fixed := signature fixedCount.
        self check: (fixed
            ifNil: [self ffiCall: #(int ffi_prep_cif(void *cif, int abi, uint count, void *result, void *types))]
            ifNotNil: [self ffiCall: #(int ffi_prep_cif_var(void *cif, int abi, uint fixed, uint count, void *result, void *types))])
    ]

    check: status [
        <category: 'private'>
        status = 0 ifFalse: [FFIError signal: 'libffi refuses the signature, with status ' , status printString]
    ]

    describe: aType [
        "Answers an ffi_type: a size_t, two shorts of which the second is the kind, and a pointer to the members."
        <category: 'private'>
        | description word |
        aType isAggregate ifFalse: [^(ExternalLibrary named: self ffiLibraryName) addressOf: 'ffi_type_' , (self nameOf: aType)].
        (aType isBehavior and: [aType isUnion or: [aType isPacked]])
            ifTrue: [^FFIError signal: 'only a declared call can pass ' , aType name , ' by value'].
        word := Runtime wordSizeOfC.
        description := ExternalAddress gcallocate: 3 * word.
        description uint16AtOffset: word + 2 put: 13 "FFI_TYPE_STRUCT".
        FFIPointer valueAt: description + (2 * word) put: (self pointersTo: (aType memberTypes collect: [:each | self describe: each])).
        ^description
    ]

    nameOf: aType [
        <category: 'private'>
        aType == FFIVoid ifTrue: [^'void'].
        aType isPointerType ifTrue: [^'pointer'].
        aType isFloating ifTrue: [^aType cName].
        ^(aType isSigned ifTrue: ['sint'] ifFalse: ['uint']) , (8 * aType externalTypeSize) printString
    ]

    pointersTo: addresses [
        "Answers a C array that ends with NULL, and keeps the addresses alive."
        <category: 'private'>
        | array |
        array := (FFIArrayType of: FFIPointer size: addresses size + 1) new.
        addresses withIndexDo: [:each :index | array at: index put: each].
        ^array
    ]
]
