Error subclass: PrimitiveFailed [
    <comment: 'A basic operation was given something that it cannot work on.'>
    <category: 'Exceptions-Language'>
]
