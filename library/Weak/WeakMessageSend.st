Object subclass: WeakMessageSend [
    | holder selector arguments |
    <comment: 'I am like a MessageSend, but do not keep my receiver alive. Once it is gone, I answer nil.'>
    <category: 'Weak'>

    WeakMessageSend class >> receiver: anObject selector: aSymbol [
        <category: 'instance creation'>
        ^self receiver: anObject selector: aSymbol arguments: #()
    ]

    WeakMessageSend class >> receiver: anObject selector: aSymbol arguments: anArray [
        <category: 'instance creation'>
        ^self new setHolder: (WeakArray with: anObject) selector: aSymbol arguments: anArray
    ]

    receiver [
        <category: 'accessing'>
        ^holder first
    ]

    selector [
        <category: 'accessing'>
        ^selector
    ]

    arguments [
        <category: 'accessing'>
        ^arguments
    ]

    isValid [
        <category: 'accessing'>
        ^self receiver notNil
    ]

    value [
        <category: 'evaluating'>
        ^self valueWithArguments: arguments
    ]

    value: anObject [
        <category: 'evaluating'>
        ^self valueWithArguments: {anObject}
    ]

    valueWithArguments: anArray [
        <category: 'evaluating'>
        ^self receiver ifNotNil: [:receiver | receiver perform: selector withArguments: anArray]
    ]

    valueWithEnoughArguments: anArray [
        <category: 'evaluating'>
        ^self receiver ifNotNil: [:receiver |
            (MessageSend receiver: receiver selector: selector arguments: arguments) valueWithEnoughArguments: anArray]
    ]

    isMessageSend [
        <category: 'testing'>
        ^true
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class
            and: [self receiver == other receiver and: [selector == other selector and: [arguments = other arguments]]]
    ]

    hash [
        <category: 'comparing'>
        ^selector hash
    ]

    setHolder: aWeakArray selector: aSymbol arguments: anArray [
        <category: 'private'>
        holder := aWeakArray.
        selector := aSymbol.
        arguments := anArray
    ]
]
