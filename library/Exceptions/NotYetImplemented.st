Error subclass: NotYetImplemented [
    <comment: 'A method ran that its author has not written yet.'>
    <category: 'Exceptions-Language'>
]
