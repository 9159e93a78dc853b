FileAlreadyExistsException subclass: DirectoryExists [
    <comment: 'Something is already where a directory was to be made.'>
    <category: 'Files-Errors'>
]
