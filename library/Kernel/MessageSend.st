Object subclass: MessageSend [
    | receiver selector arguments |
    <comment: 'I am a message with its receiver, and can be evaluated like a block.'>
    <category: 'Kernel-Methods'>

    MessageSend class >> receiver: anObject selector: aSymbol [
        <category: 'instance creation'>
        ^self receiver: anObject selector: aSymbol arguments: #()
    ]

    MessageSend class >> receiver: anObject selector: aSymbol argument: argument [
        <category: 'instance creation'>
        ^self receiver: anObject selector: aSymbol arguments: {argument}
    ]

    MessageSend class >> receiver: anObject selector: aSymbol arguments: anArray [
        <category: 'instance creation'>
        ^self new receiver: anObject; selector: aSymbol; arguments: anArray; yourself
    ]

    receiver [
        <category: 'accessing'>
        ^receiver
    ]

    receiver: anObject [
        <category: 'accessing'>
        receiver := anObject
    ]

    selector [
        <category: 'accessing'>
        ^selector
    ]

    selector: aSymbol [
        <category: 'accessing'>
        selector := aSymbol
    ]

    arguments [
        <category: 'accessing'>
        ^arguments
    ]

    arguments: anArray [
        <category: 'accessing'>
        arguments := anArray
    ]

    message [
        <category: 'accessing'>
        ^Message selector: selector arguments: arguments
    ]

    numArgs [
        <category: 'accessing'>
        ^arguments size
    ]

    isMessageSend [
        <category: 'testing'>
        ^true
    ]

    = other [
        <category: 'comparing'>
        ^self species == other species
            and: [receiver == other receiver and: [selector == other selector and: [arguments = other arguments]]]
    ]

    hash [
        <category: 'comparing'>
        ^receiver identityHash bitXor: selector hash
    ]

    value [
        <category: 'evaluating'>
        ^self valueWithArguments: (arguments ifNil: [#()])
    ]

    value: first [
        <category: 'evaluating'>
        ^receiver perform: selector with: first
    ]

    value: first value: second [
        <category: 'evaluating'>
        ^receiver perform: selector with: first with: second
    ]

    valueWithArguments: anArray [
        <category: 'evaluating'>
        ^receiver perform: selector withArguments: anArray
    ]

    cull: first [
        <category: 'evaluating'>
        ^selector numArgs = 0 ifTrue: [self value] ifFalse: [self value: first]
    ]

    cull: first cull: second [
        <category: 'evaluating'>
        ^selector numArgs < 2 ifTrue: [self cull: first] ifFalse: [self value: first value: second]
    ]

    value: first value: second value: third [
        <category: 'evaluating'>
        ^self valueWithArguments: {first. second. third}
    ]

    valueWithEnoughArguments: anArray [
        "Drops the arguments that are too many, and uses my own for those that are missing."
        <category: 'evaluating'>
        ^self valueWithArguments: ((1 to: selector numArgs) collect: [:index |
            anArray at: index ifAbsent: [arguments at: index ifAbsent: [nil]]])
    ]

    cull: first cull: second cull: third [
        <category: 'evaluating'>
        ^selector numArgs < 3
            ifTrue: [self cull: first cull: second]
            ifFalse: [self value: first value: second value: third]
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPut: $(; print: selector; nextPutAll: ' -> '; print: receiver; nextPut: $)
    ]
]
