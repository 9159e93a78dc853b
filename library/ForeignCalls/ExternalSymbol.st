Object subclass: ExternalSymbol [
    | library address |
    <comment: 'I am what one declared call has found, and the library that it was asked to look in.'>
    <category: 'Foreign-Private'>

    ExternalSymbol class >> addressOf: name in: library cached: symbol recordWith: aBlock [
        <category: 'compiler support'>
        (symbol notNil and: [symbol library == library]) ifTrue: [^symbol address].
        ^(aBlock value: (self named: name in: library)) address
    ]

    ExternalSymbol class >> named: name in: library [
        <category: 'private'>
        <noInline>
        ^self basicNew setLibrary: library address: ((ExternalLibrary for: library) addressOf: name) asInteger
    ]

    library [
        <category: 'accessing'>
        ^library
    ]

    address [
        <category: 'accessing'>
        ^address
    ]

    setLibrary: aLibraryOrName address: anInteger [
        <category: 'private'>
        library := aLibraryOrName.
        address := anInteger
    ]
]
