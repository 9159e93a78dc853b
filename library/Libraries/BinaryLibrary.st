Object subclass: BinaryLibrary [
    | id path needs classes namedClasses assignedGlobals hiddenClasses methods loader started |
    <comment: 'I am a library that the program has loaded. The runtime links my code and methods; I give my classes their
        place among the globals and in the hierarchy. All of that happens under the lock of the class library, and
        none of the code that is loaded runs until it is complete.'>
    <category: 'Libraries'>

    Loaded := nil.
    IsSealed := nil.
    AreMirrorsPending := nil.

    BinaryLibrary class >> load: aPath [
        "Loads the library and those that it needs, unless they are loaded, and runs each one's start-up code."
        <category: 'loading'>
        | library added |
        IsSealed ifNotNil: [^Smalltalk errorSealed].
        added := OrderedCollection new.
        library := self link: aPath notingIn: added.
        [added do: [:each | Runtime startLibrary: each id]] ensure: [added do: [:each | each beStarted]].
        ^library awaitStart
    ]

    BinaryLibrary class >> linkProgram: aPath [
        "Answers the library that is a whole program, which has not started. To that program, nothing is open."
        <category: 'loading'>
        IsSealed := true.
        ^self link: aPath notingIn: OrderedCollection new
    ]

    BinaryLibrary class >> loaded [
        "Answers the libraries in the order in which they were loaded."
        <category: 'accessing'>
        ^Loaded ifNil: [#()] ifNotNil: [Runtime critical: [Loaded asArray]]
    ]

    BinaryLibrary class >> named: aPath ifAbsent: absentBlock [
        "Answers the library that was loaded from aPath, or else from a file of that name."
        <category: 'accessing'>
        ^self loaded
            detect: [:each | each path = aPath]
            ifNone: [self loaded detect: [:each | each name = (self nameIn: aPath)] ifNone: absentBlock]
    ]

    BinaryLibrary class >> completeMirrors [
        "Gives classes their subclasses and CompiledMethods from libraries, which waits until a program asks for any."
        <category: 'reflection'>
        AreMirrorsPending == true ifTrue: [
            Runtime critical: [
                self loaded do: [:each | each completeMirrors].
                AreMirrorsPending := false]]
    ]

    path [
        <category: 'accessing'>
        ^path
    ]

    name [
        <category: 'accessing'>
        ^self class nameIn: path
    ]

    classes [
        "Answers the classes and traits that I define."
        <category: 'accessing'>
        ^classes copy
    ]

    isLoaded [
        <category: 'testing'>
        ^self class loaded includes: self
    ]

    needs: aLibrary [
        <category: 'testing'>
        ^(needs includes: aLibrary) or: [self does: id importFrom: aLibrary id]
    ]

    unload [
        "Takes my names and methods away. Instances of my classes stay, and understand only what they inherit."
        <category: 'loading'>
        | user |
        Runtime critical: [
            user := self class loaded detect: [:each | each needs: self] ifNone: [nil].
            (user isNil and: [self isLoaded]) ifTrue: [self remove]].
        user ifNotNil: [LibraryError signal: 'cannot unload ' , path , ': ' , user path , ' needs it']
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: path; nextPut: $)
    ]

    BinaryLibrary class >> link: aPath notingIn: added [
        "A handler of the program's must not run under the lock, nor see half of the work."
        <category: 'private'>
        | outcome |
        outcome := Runtime critical: [
            | result |
            result := self link: aPath for: #() notingIn: added.
            result isString ifTrue: [added reverseDo: [:each | each remove]].
            result].
        ^outcome isString ifTrue: [LibraryError signal: outcome] ifFalse: [outcome]
    ]

    BinaryLibrary class >> link: aPath for: waitingPaths notingIn: added [
        "Answers the library, or a String that says what is wrong."
        <category: 'private'>
        | opened needed library fault |
        (waitingPaths includes: aPath) ifTrue: [^self fault: 'it needs itself' in: aPath].
        opened := self openFile: aPath.
        opened isString ifTrue: [^self fault: opened in: aPath].
        opened isInteger ifTrue: [^self loaded detect: [:each | each id = opened]].
        needed := Array new: opened size.
        1 to: opened size do: [:index |
            library := self need: (opened at: index) for: (waitingPaths copyWith: aPath) notingIn: added.
            library isString ifTrue: [self discardFile. ^self fault: library in: aPath].
            needed at: index put: library].
        library := self new setPath: aPath needs: needed.
        fault := library link.
        ^fault ifNil: [added add: library] ifNotNil: [self fault: fault in: aPath]
    ]

    BinaryLibrary class >> need: aName for: waitingPaths notingIn: added [
        "A library that is not loaded yet is looked for beside the one that needs it."
        <category: 'private'>
        | folder |
        folder := waitingPaths last first: (waitingPaths last lastIndexOf: $/).
        ^self named: aName ifAbsent: [self link: folder , aName for: waitingPaths notingIn: added]
    ]

    BinaryLibrary class >> fault: reason in: aPath [
        <category: 'private'>
        ^'cannot load ' , aPath , ': ' , reason
    ]

    BinaryLibrary class >> nameIn: aPath [
        <category: 'private'>
        ^aPath allButFirst: (aPath lastIndexOf: $/)
    ]

    id [
        <category: 'private'>
        ^id
    ]

    namedClasses [
        <category: 'private'>
        ^namedClasses
    ]

    setPath: aPath needs: libraries [
        <category: 'private'>
        path := aPath copy.
        needs := libraries.
        loader := Process current.
        started := Semaphore new
    ]

    beStarted [
        <category: 'private'>
        started openForEver
    ]

    awaitStart [
        "Another process may still be initialising my classes."
        <category: 'private'>
        loader isActiveProcess ifFalse: [started wait]
    ]

    link [
        "Links the file that was opened last. Answers nil, or what is wrong."
        <category: 'private'>
        | outcome |
        outcome := self linkFile.
        outcome isString ifTrue: [^outcome].
        id := outcome.
        ^self readContents: (self contentsOf: id)
    ]

    readContents: contents [
        "The compiler lists my classes; those of them that are globals; the globals that I need; those that I
         assign; and, if I am a whole program, the classes of the class library that it must not find."
        <category: 'private'>
        classes := contents at: 1.
        namedClasses := contents at: 2.
        assignedGlobals := contents at: 4.
        (contents at: 3) do: [:each |
            (each isDefined or: [self provides: each key])
                ifFalse: [^'it needs the global ' , each key , ', which is missing']].
        (contents at: 5) ifNotNil: [:unmentioned | Smalltalk hide: unmentioned].
        self add.
        ^nil
    ]

    provides: aSymbol [
        "A library that I need may not have run its statements yet."
        <category: 'private'>
        ^(assignedGlobals includes: aSymbol) or: [needs anySatisfy: [:each | each provides: aSymbol]]
    ]

    add [
        <category: 'private'>
        self install: id.
        (Loaded ifNil: [Loaded := OrderedCollection new]) add: self.
        AreMirrorsPending := true.
        Smalltalk introduce: self
    ]

    remove [
        <category: 'private'>
        Smalltalk withdraw: self.
        methods ifNotNil: [
            methods do: [:each | each first methodClass forgetMethods: each].
            classes do: [:each | each superclass ifNotNil: [:parent | parent forgetSubclass: each]]].
        Loaded remove: self.
        self uninstall: id
    ]

    defineNames [
        "A class of the class library gives way to one of mine, until I go."
        <category: 'private'>
        hiddenClasses := namedClasses collect: [:class |
            | binding former |
            binding := Smalltalk bindingFor: class basicName.
            former := binding value.
            binding write: class.
            (former ~~ class and: [former isBehavior]) ifTrue: [former]]
    ]

    undefineNames [
        <category: 'private'>
        namedClasses with: hiddenClasses do: [:class :hidden |
            | binding |
            binding := Smalltalk bindingFor: class basicName.
            hidden ifNil: [binding undefine] ifNotNil: [binding write: hidden]]
    ]

    completeMirrors [
        <category: 'private'>
        methods ifNil: [
            methods := self methodsOf: id.
            methods do: [:each | each first methodClass noteMethods: each].
            classes do: [:each | each superclass ifNotNil: [:parent | parent noteSubclass: each]]]
    ]

    BinaryLibrary class >> openFile: aPath [
        "Answers what is wrong; or the id of a library that is loaded already; or the names of those that it needs."
        <category: 'primitives'>
        <runtime: 'open_library' answers: #(Array String SmallInteger)>
    ]

    BinaryLibrary class >> discardFile [
        <category: 'primitives'>
        <runtime: 'discard_library' answers: #(self)>
    ]

    linkFile [
        <category: 'primitives'>
        <runtime: 'link_library' answers: #(String SmallInteger)>
        ^'no file is open'
    ]

    contentsOf: libraryId [
        <category: 'primitives'>
        <runtime: 'library_contents' answers: #(Array)>
        ^self error: 'there is no such library'
    ]

    methodsOf: libraryId [
        "Answers an Array of CompiledMethods for each class that has any from the library."
        <category: 'primitives'>
        <runtime: 'library_methods' answers: #(Array)>
        ^self error: 'there is no such library'
    ]

    install: libraryId [
        <category: 'primitives'>
        <runtime: 'install_library' answers: #(self)>
    ]

    uninstall: libraryId [
        <category: 'primitives'>
        <runtime: 'uninstall_library' answers: #(self)>
    ]

    does: libraryId importFrom: otherId [
        <category: 'primitives'>
        <runtime: 'library_imports_from' answers: #(Boolean)>
    ]
]
