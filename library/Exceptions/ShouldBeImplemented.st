Error subclass: ShouldBeImplemented [
    <comment: 'A method ran that only holds the place of a real one.'>
    <category: 'Exceptions-Language'>
]
