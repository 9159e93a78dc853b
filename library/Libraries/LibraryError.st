Error subclass: LibraryError [
    <comment: 'A library could not be loaded or unloaded. The program is as it was before the attempt.'>
    <category: 'Libraries'>
]
