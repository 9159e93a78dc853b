Object subclass: ExternalLibrary [
    | name handle |
    <comment: 'I am a shared library that has been opened, and stays so. My default is the program itself, with the
        libraries that DLD has added, and libm.'>
    <category: 'Foreign-Calls'>
    Opened := nil.

    ExternalLibrary class >> named: aString [
        <category: 'instance creation'>
        ^self named: aString ifAbsent: [:reason | FFIError signal: 'cannot open the library ' , aString printString , ': ' , reason]
    ]

    ExternalLibrary class >> named: aString ifAbsent: aBlock [
        "aBlock may take the system's reason."
        <category: 'instance creation'>
        | reason |
        (aString isString and: [aString notEmpty]) ifFalse: [^aBlock cull: 'that is not the name of a file'].
        (self withOpenedDo: [:all | all at: aString asString ifAbsent: [nil]]) ifNotNil: [:library | ^library].
        (self fileNamesFor: aString) do: [:file |
            | found |
            found := self open: file.
            found isNull ifFalse: [
                ^self withOpenedDo: [:all | all at: aString asString copy ifAbsentPut: [self basicNew setName: file copy handle: found]]].
            reason ifNil: [reason := self lastError]].
        ^aBlock cull: reason
    ]

    ExternalLibrary class >> default [
        <category: 'instance creation'>
        ^self basicNew setName: 'the program' handle: nil
    ]

    ExternalLibrary class >> for: aLibraryOrName [
        <category: 'instance creation'>
        aLibraryOrName ifNil: [^self default].
        ^aLibraryOrName isString ifTrue: [self named: aLibraryOrName] ifFalse: [aLibraryOrName asExternalLibrary]
    ]

    ExternalLibrary class >> withOpenedDo: aBlock [
        <category: 'private'>
        ^Runtime critical: [aBlock value: (Opened ifNil: [Opened := Dictionary new])]
    ]

    ExternalLibrary class >> fileNamesFor: aString [
        "A bare name, such as 'm' or 'libm', may stand for a file of any major version."
        <category: 'private'>
        | stem |
        ((aString includes: $/) or: [aString includesSubstring: '.so']) ifTrue: [^{aString asString}].
        stem := ((aString beginsWith: 'lib') ifTrue: [''] ifFalse: ['lib']) , aString , '.so'.
        ^{aString asString. stem} , ((9 to: 0 by: -1) collect: [:version | stem , '.' , version printString])
    ]

    ExternalLibrary class >> open: file [
        "The flag is RTLD_NOW, so that a missing dependency is an Error here rather than the end of the program later."
        <category: 'private'>
        ^self ffiCall: #(void *dlopen(const char *file, int 2)) library: LibC
    ]

    ExternalLibrary class >> lastError [
        <category: 'private'>
        ^self ffiCall: #(char *dlerror(void)) library: LibC
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    functionNamed: aString [
        <category: 'accessing'>
        ^ExternalFunction named: aString at: (self addressOf: aString)
    ]

    addressOf: aString [
        <category: 'accessing'>
        ^self addressOf: aString ifAbsent: [FFIError signal: 'there is no symbol ' , aString printString , ' in ' , name]
    ]

    addressOf: aString ifAbsent: aBlock [
        <category: 'accessing'>
        | address |
        (handle notNil and: [handle isNull]) ifTrue: [self reopen].
        address := self lookUp: (aString isString ifTrue: [aString] ifFalse: [FFIExternalString reject: aString]).
        address isNull ifFalse: [^address].
        handle ifNotNil: [^aBlock value].
        DLD libraries , #('libm.so.6') do: [:each |
            ((ExternalLibrary named: each) addressOf: aString ifAbsent: [nil]) ifNotNil: [:found | ^found]].
        ^aBlock value
    ]

    hasSymbol: aString [
        <category: 'testing'>
        ^(self addressOf: aString ifAbsent: [nil]) notNil
    ]

    asExternalLibrary [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'an ExternalLibrary('; nextPutAll: name; nextPut: $)
    ]

    reopen [
        "A snapshot has closed my handle."
        <category: 'private'>
        handle := self class open: name.
        handle isNull ifTrue: [FFIError signal: 'cannot open the library ' , name printString , ': ' , self class lastError]
    ]

    lookUp: aString [
        <category: 'private'>
        ^self ffiCall: #(void *dlsym(void *handle, const char *aString)) library: LibC
    ]

    setName: aString handle: anAddress [
        <category: 'private'>
        name := aString.
        handle := anAddress
    ]
]
