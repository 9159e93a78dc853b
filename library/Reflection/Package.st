Object subclass: Package [
    | name |
    <comment: 'I am the classes that were read from one folder.'>
    <category: 'Reflection'>

    Package class >> named: aString [
        <category: 'instance creation'>
        ^self new setName: aString asSymbol
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    definedClasses [
        <category: 'accessing'>
        ^Smalltalk allClassesAndTraits select: [:each | each packageName == name]
    ]

    definedClassNames [
        <category: 'accessing'>
        ^self definedClasses collect: [:each | each name]
    ]

    classes [
        <category: 'accessing'>
        ^self definedClasses
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [name == other name]
    ]

    hash [
        <category: 'comparing'>
        ^name hash
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'a Package('; nextPutAll: name; nextPut: $)
    ]

    setName: aSymbol [
        <category: 'private'>
        name := aSymbol
    ]
]
