Error subclass: ModificationForbidden [
    <comment: 'The program tried to change an object that cannot change, such as a Symbol.'>
    <category: 'Exceptions-Language'>
]
