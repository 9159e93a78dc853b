Object subclass: EmbeddingHost [
    <comment: 'My class side stands for the C program that this one is linked into. It has the functions of stc.h, and
        converts what exported methods answer.'>
    <category: 'Embedding-Private'>

    EmbeddingHost class >> classNamed: aString [
        <category: 'stc.h'>
        <export: #(stc_handle stc_host_find_class(const char *name))>
        | name |
        name := self checkedName: aString.
        ^(Smalltalk classNamed: name) ifNil: [Error signal: 'there is no class named ' , name]
    ]

    EmbeddingHost class >> sendTo: receiver selector: aString count: count arguments: handles [
        <category: 'stc.h'>
        <export: #(stc_handle stc_host_send(stc_handle receiver, const char *selector, int count, size_t handles))>
        | arguments |
        arguments := Array new: count.
        1 to: count do: [:index | arguments at: index put: (HostHandle fromC: (self handleAt: index in: handles))].
        ^receiver perform: (self symbolNamed: aString) withArguments: arguments
    ]

    EmbeddingHost class >> symbolNamed: aString [
        <category: 'stc.h'>
        <export: #(stc_handle stc_host_from_symbol(const char *text))>
        ^(self checkedName: aString) asSymbol
    ]

    EmbeddingHost class >> convert: anObject [
        "The signatures do all the work."
        <category: 'stc.h'>
        <export: #(stc_handle stc_host_from_integer(int64_t value))>
        <export: #(stc_handle stc_host_from_double(double value))>
        <export: #(stc_handle stc_host_from_bool(bool value))>
        <export: #(stc_handle stc_host_from_string(const char *text))>
        <export: #(stc_handle stc_host_from_pointer(void *address))>
        <export: #(int64_t stc_host_to_integer(stc_handle object))>
        <export: #(double stc_host_to_double(stc_handle object))>
        <export: #(bool stc_host_to_bool(stc_handle object))>
        <export: #(char *stc_host_to_string(stc_handle object))>
        <export: #(void *stc_host_to_pointer(stc_handle object))>
        <export: #(stc_handle stc_host_hold(stc_handle object))>
        ^anObject
    ]

    EmbeddingHost class >> collect [
        <category: 'stc.h'>
        <export: #(void stc_host_collect(void))>
        Smalltalk garbageCollect
    ]

    EmbeddingHost class >> addressOf: anAddress [
        "Only memory outside the heap will do, as nothing keeps an object alive once the call has returned."
        <category: 'results'>
        anAddress ifNil: [^0].
        (anAddress isKindOf: ExternalAddress) ifFalse: [^self refuse: anAddress as: 'an ExternalAddress'].
        ^anAddress asInteger
    ]

    EmbeddingHost class >> give: aString [
        "Answers the address of a copy that the host frees."
        <category: 'results'>
        <runtime: 'give_string' answers: #(Integer)>
        ^self addressOfNonString: aString
    ]

    EmbeddingHost class >> lend: aString [
        "Answers the address of a copy that the runtime frees, some time later."
        <category: 'results'>
        <runtime: 'lend_string' answers: #(Integer)>
        ^self addressOfNonString: aString
    ]

    EmbeddingHost class >> record: anException [
        "Makes it the last error of this thread. Whatever goes wrong in describing it must not end the host."
        <category: 'errors'>
        | description |
        description := [anException description asString] on: Exception do: [:fault | anException class name].
        self recordError: (description copyWithout: (Character value: 0)) backtrace: Backtrace current printString
    ]

    EmbeddingHost class >> addressOfNonString: anObject [
        <category: 'private'>
        ^anObject ifNil: [0] ifNotNil: [self refuse: anObject as: 'a String with no NUL in it']
    ]

    EmbeddingHost class >> refuse: anObject as: description [
        <category: 'private'>
        ^Error signal: 'C expects ' , description , ', not an instance of ' , anObject class name
    ]

    EmbeddingHost class >> checkedName: aString [
        <category: 'private'>
        self maySend ifFalse: [^Error signal: 'C can use no name, as this program was compiled with --exports-only'].
        ^aString ifNil: [Error signal: 'C has given NULL for a name']
    ]

    EmbeddingHost class >> handleAt: index in: address [
        <category: 'private'>
        address = 0 ifTrue: [^Error signal: 'C has given no array of arguments'].
        ^(ExternalAddress fromAddress: address) platformSizeTAt: index - 1 * ExternalAddress wordSize + 1
    ]

    EmbeddingHost class >> maySend [
        <category: 'primitives'>
        <primitive: 'hostMaySend'>
    ]

    EmbeddingHost class >> recordError: description backtrace: aString [
        <category: 'primitives'>
        <runtime: 'record_error' answers: #(self)>
        ^self primitiveFailed
    ]
]
