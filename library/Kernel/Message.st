Object subclass: Message [
    | selector arguments |
    <comment: 'I am a selector with its arguments, as doesNotUnderstand: receives them.'>
    <category: 'Kernel-Methods'>

    Message class >> selector: aSymbol [
        <category: 'instance creation'>
        ^self selector: aSymbol arguments: #()
    ]

    Message class >> selector: aSymbol argument: anObject [
        <category: 'instance creation'>
        ^self selector: aSymbol arguments: {anObject}
    ]

    Message class >> selector: aSymbol arguments: anArray [
        <category: 'instance creation'>
        ^self new setSelector: aSymbol arguments: anArray
    ]

    selector [
        <category: 'accessing'>
        ^selector
    ]

    arguments [
        <category: 'accessing'>
        ^arguments
    ]

    argument [
        <category: 'accessing'>
        ^arguments first
    ]

    numArgs [
        <category: 'accessing'>
        ^arguments size
    ]

    selector: aSymbol [
        <category: 'accessing'>
        selector := aSymbol
    ]

    arguments: anArray [
        <category: 'accessing'>
        arguments := anArray
    ]

    hasArguments [
        <category: 'accessing'>
        ^self numArgs > 0
    ]

    argument: anObject [
        <category: 'accessing'>
        arguments at: 1 put: anObject
    ]

    sendTo: receiver [
        <category: 'sending'>
        ^receiver perform: selector withArguments: arguments
    ]

    sentTo: receiver [
        <category: 'sending'>
        ^self sendTo: receiver
    ]

    sends: aSymbol [
        <category: 'sending'>
        ^selector == aSymbol
    ]

    asSendTo: receiver [
        <category: 'sending'>
        ^MessageSend receiver: receiver selector: selector arguments: arguments
    ]

    printOn: aStream [
        <category: 'printing'>
        arguments isEmpty ifTrue: [^aStream nextPutAll: self selectorName].
        1 to: arguments size do: [:index |
            index > 1 ifTrue: [aStream space].
            aStream nextPutAll: (self selectorName keywords at: index); space; print: (arguments at: index)]
    ]

    selectorName [
        "Answers a String. Almost any selector may be mine, so if mine reached ordinary code, the compiler would have to
         keep all that could perform it there."
        <category: 'private'>
        ^'' followedBySelector: selector
    ]

    setSelector: aSymbol arguments: anArray [
        <category: 'private'>
        selector := aSymbol.
        arguments := anArray
    ]
]
