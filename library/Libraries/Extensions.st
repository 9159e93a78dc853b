SystemDictionary extend [
    | variables |

    loadLibrary: aFileName [
        "Answers the BinaryLibrary. The name may be a String or a FileReference."
        <category: 'libraries'>
        ^BinaryLibrary load: (self pathOf: aFileName)
    ]

    unloadLibrary: aFileName [
        <category: 'libraries'>
        | path |
        path := self pathOf: aFileName.
        (BinaryLibrary named: path ifAbsent: [^LibraryError signal: 'cannot unload ' , path , ': it is not loaded'])
            unload
    ]

    libraries [
        <category: 'libraries'>
        ^BinaryLibrary loaded
    ]

    allClassesAndTraits [
        <category: 'classes'>
        | loaded own |
        loaded := BinaryLibrary loaded flatCollect: [:each | each namedClasses].
        own := (bindings select: [:each | self isDefinition: each]) collect: [:each | each value].
        ^(own reject: [:each | loaded anySatisfy: [:class | class name == each name]]) , loaded
    ]

    snapshot: aFileName resume: aBlock [
        <category: 'snapshots'>
        Runtime hasLinkedLibrary ifTrue: [^LibraryError signal: 'a program that has loaded a library cannot write a snapshot'].
        (Snapshot resuming: aBlock) writeTo: (self pathOf: aFileName)
    ]

    pathOf: aFileName [
        <category: 'private'>
        ^aFileName isString ifTrue: [aFileName asString] ifFalse: [aFileName pathString]
    ]

    bindingFor: aSymbol [
        "Answers the one binding that the name will ever have, whether or not it is defined."
        <category: 'private'>
        ^Runtime critical: [self index at: aSymbol ifAbsentPut: [VariableBinding key: aSymbol]]
    ]

    index [
        "Answers the bindings by name. Only for a holder of the library's lock."
        <category: 'private'>
        index ifNil: [
            index := (bindings collect: [:each | each key -> each]) as: IdentityDictionary.
            BinaryLibrary loaded do: [:each | each defineNames]].
        ^index
    ]

    introduce: aLibrary [
        "Until there is an index, the only bindings that matter are the variables that the program's code names."
        <category: 'private'>
        index ifNotNil: [^aLibrary defineNames].
        variables do: [:binding |
            aLibrary namedClasses do: [:class | class basicName == binding key ifTrue: [binding write: class]]]
    ]

    withdraw: aLibrary [
        <category: 'private'>
        self index.
        aLibrary undefineNames
    ]

    hide: classes [
        "Puts the classes beyond the reach of reflection, as the compiler does in a sealed program."
        <category: 'private'>
        | hidden |
        hidden := IdentitySet withAll: classes.
        bindings do: [:each | (hidden includes: each value) ifTrue: [each undefine]].
        classes do: [:each |
            (each superclass isNil or: [hidden includes: each superclass]) ifFalse: [each superclass forgetSubclass: each]]
    ]
]

Behavior extend [
    methodMirrors [
        <category: 'private'>
        BinaryLibrary completeMirrors.
        ^methods
    ]

    noteMethods: compiledMethods [
        <category: 'private'>
        methods := methods , compiledMethods
    ]

    forgetMethods: compiledMethods [
        <category: 'private'>
        methods := methods reject: [:each | compiledMethods identityIncludes: each]
    ]
]

Class extend [
    subclasses [
        <category: 'hierarchy'>
        BinaryLibrary completeMirrors.
        ^subclasses reject: [:each | each isTableMarker]
    ]

    basicName [
        "A class may answer what it likes to name."
        <category: 'private'>
        ^name
    ]

    noteSubclass: aClass [
        <category: 'private'>
        (subclasses identityIncludes: aClass) ifFalse: [subclasses := subclasses copyWith: aClass]
    ]

    forgetSubclass: aClass [
        <category: 'private'>
        subclasses := subclasses reject: [:each | each == aClass]
    ]
]

FFISignature extend [
    FFISignature class >> typeClasses [
        "A library may bring more."
        <category: 'private'>
        ^FFIExternalReference allSubclasses , FFIEnumeration allSubclasses
    ]
]

Runtime extend [
    Runtime class >> runKernel [
        "The whole program of a kernel. After --program comes a library that stands for a sealed program."
        <category: 'running'>
        | arguments count |
        arguments := Smalltalk arguments.
        (arguments isEmpty or: [arguments first = '--help']) ifTrue: [^self explainKernel: arguments isEmpty].
        (arguments first = '--program' and: [arguments size > 1]) ifTrue: [
            self dropArgument; dropArgument.
            ^self startLibrary: (BinaryLibrary linkProgram: arguments second) id].
        count := 1.
        [count < arguments size and: [(arguments at: count + 1) endsWith: '.stlib']] whileTrue: [count := count + 1].
        count timesRepeat: [self dropArgument].
        (arguments at: count + 1 ifAbsent: [nil]) = '--' ifTrue: [self dropArgument].
        1 to: count do: [:index | BinaryLibrary load: (arguments at: index)]
    ]

    Runtime class >> explainKernel: isMistake [
        <category: 'running'>
        (isMistake ifTrue: [Stdio stderr] ifFalse: [Stdio stdout])
            nextPutAll: 'usage: KERNEL LIBRARY.stlib... [--] [ARGUMENT...]'; lf.
        self exit: (isMistake ifTrue: [2] ifFalse: [0])
    ]

    Runtime class >> startLibrary: libraryId [
        "Runs its class initialisers and top-level statements. Answers an Array of their value."
        <category: 'running'>
        <runtime: 'start_library' answers: #(Array)>
        ^self error: 'there is no such library'
    ]

    Runtime class >> dropArgument [
        <category: 'running'>
        <runtime: 'drop_argument' answers: #(self)>
    ]

    Runtime class >> hasLinkedLibrary [
        <category: 'running'>
        <runtime: 'has_linked_library' answers: #(Boolean)>
    ]
]
