FileDoesNotExistException subclass: DirectoryDoesNotExist [
    <comment: 'A directory, or one on the way to it, does not exist.'>
    <category: 'Files-Errors'>
]
