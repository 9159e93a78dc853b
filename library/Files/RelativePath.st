Path subclass: RelativePath [
    <comment: 'I am a path from the working directory.'>
    <category: 'Files-Paths'>

    pathString [
        <category: 'accessing'>
        ^segments isEmpty ifTrue: ['.'] ifFalse: ['/' join: segments]
    ]

    isAbsolute [
        <category: 'testing'>
        ^false
    ]
]
