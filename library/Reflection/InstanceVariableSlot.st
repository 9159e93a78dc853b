Object subclass: InstanceVariableSlot [
    | name index |
    <comment: 'I am an instance variable of a class, and read and write it in any instance.'>
    <category: 'Reflection'>

    InstanceVariableSlot class >> named: aSymbol index: anInteger [
        <category: 'instance creation'>
        ^self new setName: aSymbol index: anInteger
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    index [
        <category: 'accessing'>
        ^index
    ]

    read: anObject [
        <category: 'accessing'>
        ^anObject instVarAt: index
    ]

    write: value to: anObject [
        <category: 'accessing'>
        ^anObject instVarAt: index put: value
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [name == other name and: [index = other index]]
    ]

    hash [
        <category: 'comparing'>
        ^name hash
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: name
    ]

    setName: aSymbol index: anInteger [
        <category: 'private'>
        name := aSymbol.
        index := anInteger
    ]
]
