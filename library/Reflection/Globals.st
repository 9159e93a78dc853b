SystemDictionary extend [
    globals [
        <category: 'globals'>
        ^self
    ]

    environment [
        <category: 'globals'>
        ^self
    ]

    at: name [
        <category: 'globals'>
        ^self at: name ifAbsent: [KeyNotFound signalFor: name in: self]
    ]

    at: name ifAbsent: absentBlock [
        <category: 'globals'>
        ^(self bindingOf: name) ifNil: [absentBlock value] ifNotNil: [:binding | binding value]
    ]

    at: name ifPresent: presentBlock [
        <category: 'globals'>
        ^self at: name ifPresent: presentBlock ifAbsent: [nil]
    ]

    at: name ifPresent: presentBlock ifAbsent: absentBlock [
        <category: 'globals'>
        ^(self bindingOf: name) ifNil: [absentBlock value] ifNotNil: [:binding | presentBlock cull: binding value]
    ]

    at: name ifAbsentPut: aBlock [
        <category: 'globals'>
        ^self at: name ifAbsent: [self at: name put: aBlock value]
    ]

    at: name put: value [
        <category: 'globals'>
        | symbol |
        symbol := name asSymbol.
        self checkCanChange: symbol.
        ^(Runtime critical: [self index at: symbol ifAbsentPut: [VariableBinding key: symbol]]) write: value
    ]

    removeKey: name [
        <category: 'globals'>
        ^self removeKey: name ifAbsent: [KeyNotFound signalFor: name in: self]
    ]

    removeKey: name ifAbsent: absentBlock [
        <category: 'globals'>
        | binding value |
        binding := (self bindingOf: name) ifNil: [^absentBlock value].
        self checkCanChange: name.
        value := binding value.
        binding undefine.
        ^value
    ]

    includesKey: name [
        <category: 'globals'>
        ^(self bindingOf: name) notNil
    ]

    bindingOf: name [
        <category: 'globals'>
        | binding |
        binding := Runtime critical: [self index at: name ifAbsent: [nil]].
        ^(binding notNil and: [binding isDefined]) ifTrue: [binding]
    ]

    associations [
        <category: 'globals'>
        ^(Runtime critical: [self index values]) select: [:each | each isDefined]
    ]

    keys [
        <category: 'globals'>
        ^self associations collect: [:each | each key]
    ]

    keysAndValuesDo: aBlock [
        <category: 'globals'>
        self associations do: [:each | aBlock value: each key value: each value]
    ]

    allClassesAndTraits [
        <category: 'classes'>
        ^(bindings select: [:each | self isDefinition: each]) collect: [:each | each value]
    ]

    allClasses [
        <category: 'classes'>
        ^self allClassesAndTraits reject: [:each | each isTrait or: [each isTableMarker]]
    ]

    allTraits [
        <category: 'classes'>
        ^self allClassesAndTraits select: [:each | each isTrait]
    ]

    allClassesDo: aBlock [
        <category: 'classes'>
        self allClasses do: aBlock
    ]

    classNames [
        <category: 'classes'>
        ^(self allClasses collect: [:each | each name]) sort
    ]

    hasClassNamed: name [
        <category: 'classes'>
        ^(self classNamed: name) notNil
    ]

    classNamed: name [
        "Answers the class, or with 'Foo class' the metaclass, or nil."
        <category: 'classes'>
        (name endsWith: ' class') ifTrue: [^(self classNamed: (name allButLast: 6)) ifNotNil: [:class | class class]].
        ^self at: name asSymbol ifPresent: [:value | value isBehavior ifTrue: [value]]
    ]

    compiler [
        <category: 'unsupported'>
        ^Compiler new
    ]

    loadLibrary: aFileName [
        <category: 'unsupported'>
        ^self errorSealed
    ]

    associationAt: name [
        <category: 'accessing'>
        ^self associationAt: name ifAbsent: [KeyNotFound signalFor: name in: self]
    ]

    associationAt: name ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self bindingOf: name) ifNil: [absentBlock value]
    ]

    errorSealed [
        <category: 'private'>
        ^UnsupportedFeature signal: 'this program is sealed: only one that is built --open can load a library'
    ]

    index [
        "Answers the bindings by name. Only for a holder of the library's lock."
        <category: 'private'>
        ^index ifNil: [index := (bindings collect: [:each | each key -> each]) as: IdentityDictionary]
    ]

    isDefinition: aBinding [
        <category: 'private'>
        ^aBinding value isBehavior and: [aBinding value name == aBinding key]
    ]

    checkCanChange: name [
        <category: 'private'>
        | binding |
        binding := (self bindingOf: name) ifNil: [^self].
        ((self isDefinition: binding) or: [#(#Smalltalk #Transcript #Processor) includes: name])
            ifTrue: [ModificationForbidden signal: name , ' is compiled into the program, and cannot be replaced']
    ]
]
