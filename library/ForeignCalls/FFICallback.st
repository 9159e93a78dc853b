FFIExternalReference subclass: FFICallback [
    | thunk |
    <comment: 'I am a C function that runs a block. Any thread may call me, until I am freed. If the block is unwound,
        C gets zero, and the unwinding goes on once the call to C that led here returns.'>
    <category: 'Foreign-Calls'>

    FFICallback class >> signature: anArray block: aBlock [
        <category: 'instance creation'>
        ^self new signature: anArray block: aBlock
    ]

    FFICallback class >> isFunctionPointer [
        <category: 'testing'>
        ^true
    ]

    signature: anArray block: aBlock [
        <category: 'initialization'>
        self useSignature: (FFISignature from: anArray) block: aBlock
    ]

    free [
        <category: 'releasing'>
        (Runtime critical: [[thunk] ensure: [thunk := nil]]) ifNotNil: [:old | old free].
        handle := ExternalAddress null
    ]

    release [
        <category: 'releasing'>
        self free
    ]

    autoRelease [
        <category: 'releasing'>
        self whenUnreachableDo: [self free]
    ]

    useSignature: aSignature block: aBlock [
        <category: 'private'>
        (aBlock isBlock and: [aBlock numArgs = aSignature argumentTypes size]) ifFalse: [
            ^FFIError signal: 'the callback needs a block of ' , aSignature argumentTypes size printString , ' arguments'].
        aBlock numArgs > 15 ifTrue: [^FFIError signal: 'a callback takes at most 15 arguments'].
        aSignature fixedCount ifNotNil: [^FFIError signal: 'a callback cannot be variadic'].
        thunk := (aSignature hasAggregates ifTrue: [LibFFIClosure] ifFalse: [FFIThunk]) signature: aSignature block: aBlock.
        handle := ExternalAddress basicNew setValue: thunk code asInteger owner: self
    ]

    addressForC [
        <category: 'private'>
        ^handle isNull ifTrue: [FFIError signal: 'the callback has been freed'] ifFalse: [handle]
    ]
]
