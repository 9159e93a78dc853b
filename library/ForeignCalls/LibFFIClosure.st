Object subclass: LibFFIClosure [
    | interface closure code handler |
    <comment: 'I stand in for an FFIThunk where a structure is passed by value. libffi takes the call apart, and hands
        the pieces to a plain thunk.'>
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
        interface freeClosure: closure.
        handler free
    ]

    setSignature: aSignature block: aBlock [
        <category: 'private'>
        interface := LibFFIInterface for: aSignature.
        handler := FFIThunk
            signature: (FFISignature result: FFIVoid arguments: (Array new: 3 withAll: FFIPointer) fixedCount: nil)
            block: [:cif :result :places | self run: aBlock signature: aSignature result: result arguments: places].
        code := ExternalAddress new.
        closure := interface newClosureCalling: handler code code: code
    ]

    run: aBlock signature: aSignature result: result arguments: places [
        "The result is cleared first, for when the block is unwound. A structure is copied, as C's is about to go."
        <category: 'private'>
        | type arguments |
        type := aSignature resultType.
        type == FFIVoid ifFalse: [
            result bytesAt: 1 put: (ByteArray new: (type isAggregate ifTrue: [type externalTypeSize] ifFalse: [type externalTypeSize max: Runtime wordSizeOfC]))].
        arguments := aSignature argumentTypes withIndexCollect: [:each :index |
            | value |
            value := each valueAt: (places pointerAtOffset: index - 1 * Runtime wordSizeOfC).
            each isAggregate ifTrue: [value copy] ifFalse: [value]].
        type valueAt: result put: (aBlock valueWithArguments: arguments)
    ]
]
