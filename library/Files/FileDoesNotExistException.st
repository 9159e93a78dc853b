FileException subclass: FileDoesNotExistException [
    <comment: 'A file, or a directory on the way to it, does not exist.'>
    <category: 'Files-Errors'>

    FileDoesNotExistException class >> reason [
        <category: 'error numbers'>
        ^'No such file or directory'
    ]
]
