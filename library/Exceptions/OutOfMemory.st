Error subclass: OutOfMemory [
    <comment: 'The heap cannot grow enough to hold a new object.'>
    <category: 'Exceptions-Language'>
]
