Object subclass: VariableBinding [
    | key value isDefined |
    <comment: 'I am a global or a class variable. A global that the source mentions but does not define has a
        binding too, which is defined when something is first stored in it.'>
    <category: 'Kernel-Variables'>

    VariableBinding class >> key: aSymbol [
        <category: 'instance creation'>
        ^self new setKey: aSymbol
    ]

    key [
        <category: 'accessing'>
        ^key
    ]

    name [
        <category: 'accessing'>
        ^key
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    value: anObject [
        <category: 'accessing'>
        self write: anObject
    ]

    read [
        <category: 'accessing'>
        ^self isDefined ifTrue: [value] ifFalse: [Runtime undeclaredVariable: key]
    ]

    write: anObject [
        <category: 'accessing'>
        value := anObject.
        isDefined := true.
        ^anObject
    ]

    undefine [
        <category: 'accessing'>
        isDefined := false.
        value := nil
    ]

    isDefined [
        <category: 'testing'>
        ^isDefined == true
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: key; nextPutAll: '->'; print: value
    ]

    setKey: aSymbol [
        <category: 'private'>
        key := aSymbol
    ]
]
