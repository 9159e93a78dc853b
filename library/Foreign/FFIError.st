Error subclass: FFIError [
    <comment: 'C could not be called as asked: a library or symbol is missing, or a value does not suit its C type.'>
    <category: 'Foreign-Calls'>
]
