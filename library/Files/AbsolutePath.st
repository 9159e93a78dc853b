Path subclass: AbsolutePath [
    <comment: 'I am a path from the root.'>
    <category: 'Files-Paths'>

    pathString [
        <category: 'accessing'>
        ^'/' , ('/' join: segments)
    ]

    isAbsolute [
        <category: 'testing'>
        ^true
    ]
]
