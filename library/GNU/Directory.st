Object subclass: Directory [
    <comment: 'My class side answers and makes directories.'>
    <category: 'GNU'>
]

Directory extend [
    Directory class >> working [
        <category: 'directories'>
        ^FileLocator workingDirectory asFileReference
    ]

    Directory class >> home [
        <category: 'directories'>
        ^FileLocator home asFileReference
    ]

    Directory class >> temporary [
        <category: 'directories'>
        ^FileLocator temp asFileReference
    ]

    Directory class >> create: path [
        <category: 'directories'>
        ^path asFileReference createDirectory
    ]
]
