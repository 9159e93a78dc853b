Object subclass: FFILibrary [
    <comment: 'A subclass of mine names a shared library, and may declare its functions as methods.'>
    <category: 'Foreign-Calls'>
    FFILibrary class [
        | soleInstance |
    ]

    FFILibrary class >> uniqueInstance [
        <category: 'accessing'>
        ^soleInstance ifNil: [
            | made |
            made := self new.
            Runtime critical: [soleInstance ifNil: [soleInstance := made]]]
    ]

    FFILibrary class >> default [
        <category: 'accessing'>
        ^self uniqueInstance
    ]

    FFILibrary class >> ffiLibraryName [
        <category: 'accessing'>
        ^self
    ]

    FFILibrary class >> functionNamed: aString [
        <category: 'accessing'>
        ^self uniqueInstance functionNamed: aString
    ]

    FFILibrary class >> asExternalLibrary [
        <category: 'converting'>
        ^self uniqueInstance asExternalLibrary
    ]

    ffiLibraryName [
        <category: 'accessing'>
        ^self
    ]

    libraryName [
        <category: 'accessing'>
        ^Runtime wordSizeOfC = 8 ifTrue: [self unix64LibraryName] ifFalse: [self unix32LibraryName]
    ]

    unix32LibraryName [
        <category: 'accessing'>
        ^self unixLibraryName
    ]

    unix64LibraryName [
        <category: 'accessing'>
        ^self unixLibraryName
    ]

    unixLibraryName [
        <category: 'accessing'>
        ^self unixModuleName
    ]

    unixModuleName [
        <category: 'accessing'>
        ^FFIError signal: self class name , ' must define unixLibraryName'
    ]

    functionNamed: aString [
        <category: 'accessing'>
        ^self asExternalLibrary functionNamed: aString
    ]

    asExternalLibrary [
        <category: 'converting'>
        ^ExternalLibrary named: self libraryName
    ]
]

Object subclass: FFIUnix64LibraryFinder [
    <comment: 'I choose among the names that a library may have.'>
    <category: 'Foreign-Calls'>
    <alias: #FFIUnix32LibraryFinder>

    FFIUnix64LibraryFinder class >> findLibrary: aString [
        <category: 'finding'>
        ^(ExternalLibrary named: aString) name
    ]

    FFIUnix64LibraryFinder class >> findAnyLibrary: names [
        <category: 'finding'>
        names do: [:each | (ExternalLibrary named: each ifAbsent: [nil]) ifNotNil: [:library | ^library name]].
        ^FFIError signal: 'cannot open any of the libraries ' , names printString
    ]
]
