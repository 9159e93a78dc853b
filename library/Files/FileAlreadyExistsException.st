FileException subclass: FileAlreadyExistsException [
    <alias: #FileExists>
    <comment: 'Something is already where a file was to be made.'>
    <category: 'Files-Errors'>

    FileAlreadyExistsException class >> reason [
        <category: 'error numbers'>
        ^'File exists'
    ]
]
