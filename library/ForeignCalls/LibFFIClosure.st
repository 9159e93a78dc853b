Object subclass: LibFFIClosure [
    | interface code handler |
    <comment: 'I stand in for an FFIThunk where a structure is passed by value. libffi takes the call apart, and hands
        the pieces to a plain thunk. My code has a page to itself, since libffi''s own are both writable and executable.'>
    <category: 'Foreign-Private'>

    LibFFIClosure class >> signature: aSignature block: aBlock [
        <category: 'instance creation'>
        ^self basicNew setSignature: aSignature block: aBlock
    ]

    code [
        <category: 'accessing'>
        ^code
    ]

    free [
        <category: 'releasing'>
        self ffiCall: #(int munmap(void *code, size_t 4096)) library: LibC.
        handler free
    ]

    setSignature: aSignature block: aBlock [
        <category: 'private'>
        interface := LibFFIInterface for: aSignature.
        handler := FFIThunk
            signature: (FFISignature result: FFIVoid arguments: (Array new: 3 withAll: FFIPointer) fixedCount: nil)
            block: [:cif :result :places | self run: aBlock signature: aSignature result: result arguments: places].
        code := self newPage.
        interface prepareClosure: code calling: handler code.
        (self ffiCall: #(int mprotect(void *code, size_t 4096, int 5 "PROT_READ and PROT_EXEC")) library: LibC) = 0
            ifFalse: [self refuse]
    ]

    newPage [
        <category: 'private'>
        | address |
        address := self
            ffiCall: #(size_t mmap(NULL, size_t 4096, int 3 "to read and write", int 16r22 "private, anonymous", int -1, long 0))
            library: LibC.
        ^address \\ 4096 = 0 ifTrue: [ExternalAddress fromAddress: address] ifFalse: [self refuse]
    ]

    refuse [
        <category: 'private'>
        ^FFIError signal: 'the system has no memory for the code of a callback'
    ]

    run: aBlock signature: aSignature result: result arguments: places [
        "The result is cleared first, for when the block is unwound. A structure is copied, as C's is about to go."
        <category: 'private'>
        | type arguments |
        type := aSignature resultType.
        result bytesAt: 1 put: (ByteArray new: (self roomFor: type)).
        arguments := aSignature argumentTypes withIndexCollect: [:each :index |
            | value |
            value := each valueAt: (places pointerAtOffset: index - 1 * Runtime wordSizeOfC).
            each isAggregate ifTrue: [value copy] ifFalse: [value]].
        type valueAt: result put: (aBlock valueWithArguments: arguments).
        type isSigned ifTrue: [self widen: result of: type]
    ]

    roomFor: type [
        "libffi takes a narrow integer as a whole word, and any other result in its own size."
        <category: 'private'>
        ^(type == FFIVoid or: [type isAggregate or: [type isFloating]])
            ifTrue: [type externalTypeSize]
            ifFalse: [type externalTypeSize max: Runtime wordSizeOfC]
    ]

    widen: result of: type [
        <category: 'private'>
        result integerAt: 1 put: (type loadFrom: result) size: (self roomFor: type) signed: true
    ]
]
