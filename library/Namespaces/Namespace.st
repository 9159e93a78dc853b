Object subclass: Namespace [
    | name entries |
    <comment: 'I am a namespace as a running program sees it: its classes, and whatever else is put into it, by name.
The compiler makes one of me for each namespace in the sources, and has already bound every dotted name of a class.'>
    <category: 'Namespaces'>

    Namespace class >> named: aSymbol [
        <category: 'instance creation'>
        ^self new setName: aSymbol
    ]

    Namespace class >> current [
        <category: 'accessing'>
        ^Smalltalk
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    at: aSymbol [
        <category: 'accessing'>
        ^entries at: aSymbol
    ]

    at: aSymbol ifAbsent: aBlock [
        <category: 'accessing'>
        ^entries at: aSymbol ifAbsent: aBlock
    ]

    at: aSymbol put: anObject [
        <category: 'accessing'>
        ^entries at: aSymbol put: anObject
    ]

    keys [
        <category: 'accessing'>
        ^entries keys
    ]

    includesKey: aSymbol [
        <category: 'testing'>
        ^entries includesKey: aSymbol
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: name
    ]

    setName: aSymbol [
        <category: 'private'>
        name := aSymbol.
        entries := IdentityDictionary new
    ]
]
