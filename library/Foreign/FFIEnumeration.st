Object subclass: FFIEnumeration [
    | item value |
    <comment: 'A subclass of mine is a C enum, whose enumDecl answers names and values in turn. Each name is a class-side
        method, and after initializeEnumeration a class variable too. A value from C that has no name gets a nameless
        instance.'>
    <category: 'Foreign-Objects'>
    <alias: #FFIExternalEnumeration>
    FFIEnumeration class uses: TFFIType [
        | enumerationMembers |
    ]

    FFIEnumeration class >> enumDecl [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    FFIEnumeration class >> members [
        <category: 'accessing'>
        ^enumerationMembers ifNil: [
            | made |
            made := self enumDecl pairsCollect: [:name :number | self basicNew setItem: name value: number].
            Runtime critical: [enumerationMembers ifNil: [enumerationMembers := made]]]
    ]

    FFIEnumeration class >> at: aSymbol [
        <category: 'accessing'>
        ^self members detect: [:each | each item = aSymbol] ifNone: [NotFound signalFor: aSymbol]
    ]

    FFIEnumeration class >> fromInteger: anInteger [
        <category: 'accessing'>
        ^self members detect: [:each | each value = anInteger] ifNone: [NotFound signalFor: anInteger]
    ]

    FFIEnumeration class >> itemAt: anInteger [
        <category: 'accessing'>
        ^(self fromInteger: anInteger) item
    ]

    FFIEnumeration class >> includes: aSymbol [
        <category: 'accessing'>
        ^self members anySatisfy: [:each | each item = aSymbol]
    ]

    FFIEnumeration class >> itemsDo: aBlock [
        <category: 'accessing'>
        self members do: [:each | aBlock value: each item]
    ]

    FFIEnumeration class >> externalTypeSize [
        <category: 'accessing'>
        ^4
    ]

    FFIEnumeration class >> isSigned [
        <category: 'accessing'>
        ^true
    ]

    FFIEnumeration class >> toC: anObject [
        "C makes an enum unsigned if its values need that."
        <category: 'converting'>
        | number |
        number := (anObject isKindOf: self) ifTrue: [anObject value] ifFalse: [anObject].
        number isInteger ifFalse: [^self reject: anObject].
        ^FFIInt32 toC: ((number between: 16r80000000 and: 16rFFFFFFFF) ifTrue: [number - 16r100000000] ifFalse: [number])
    ]

    FFIEnumeration class >> fromC: anInteger [
        <category: 'converting'>
        ^self members detect: [:each | (self toC: each) = anInteger] ifNone: [self basicNew setItem: nil value: anInteger]
    ]

    FFIEnumeration class >> initializeEnumeration [
        "The compiler overrides this where enumDecl answers a literal."
        <category: 'compatibility'>
    ]

    FFIEnumeration class >> rebuildEnumAccessors [
        <category: 'compatibility'>
        self initializeEnumeration
    ]

    item [
        <category: 'accessing'>
        ^item
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    asInteger [
        <category: 'accessing'>
        ^value
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [value = other value]
    ]

    hash [
        <category: 'comparing'>
        ^value hash
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self class name; nextPut: $(; print: (item ifNil: [value]); nextPut: $)
    ]

    setItem: aSymbol value: anInteger [
        <category: 'private'>
        item := aSymbol.
        value := anInteger
    ]
]
