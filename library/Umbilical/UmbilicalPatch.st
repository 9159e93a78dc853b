BinaryLibrary subclass: UmbilicalPatch [
    <comment: 'I am a library from the server. I may replace the user''s methods, and promise methods without their code.'>
    <category: 'Umbilical'>

    UmbilicalPatch class >> load: bytes removing: classesAndSelectors [
        "The system's loader wants a file, and one with a name that it has not seen."
        <category: 'loading'>
        | file patch |
        file := self newFile.
        [file binaryWriteStreamDo: [:stream | stream nextPutAll: bytes].
         patch := self link: file pathString notingIn: OrderedCollection new]
            ensure: [file delete].
        classesAndSelectors pairsDo: [:class :selector | self remove: selector asSymbol fromClassNamed: class].
        ^patch
    ]

    UmbilicalPatch class >> start: id [
        "Answers the value of the patch's last statement."
        <category: 'loading'>
        ^(Runtime startLibrary: id) first
    ]

    UmbilicalPatch class >> newFile [
        <category: 'private'>
        | folder name descriptor |
        folder := (Smalltalk getenv: 'TMPDIR') ifNil: ['/tmp'].
        name := (folder , '/stc-patch-' , Time monotonicNanoseconds printString , '-XXXXXX') utf8Encoded copyWith: 0.
        descriptor := self ffiCall: #(int mkstemp(void *name)) library: LibC.
        descriptor < 0 ifTrue: [^UmbilicalError signal: 'cannot write in ' , folder , ': ' , (LibC default strerror: LibC errno)].
        LibC default close: descriptor.
        ^name allButLast utf8Decoded asFileReference
    ]

    UmbilicalPatch class >> remove: selector fromClassNamed: name [
        <category: 'private'>
        | class |
        class := Runtime critical: [self inClassNamed: name remove: selector].
        class ifNil: [^UmbilicalError signal: 'there is no ' , name].
        Runtime critical: [class first forgetMethods: (class first methodMirrors select: [:each | each selector == selector])]
    ]

    UmbilicalPatch class >> fault: reason in: aPath [
        <category: 'private'>
        ^'the target cannot take the change: ' , reason
    ]

    linkFile [
        <category: 'primitives'>
        <runtime: 'link_patch' answers: #(String SmallInteger)>
        ^'no file is open'
    ]

    UmbilicalPatch class >> inClassNamed: name remove: selector [
        "Answers an Array of the class."
        <category: 'primitives'>
        <runtime: 'remove_method' answers: #(Array)>
        ^nil
    ]
]
