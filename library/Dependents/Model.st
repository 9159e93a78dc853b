Object subclass: Model [
    <comment: 'I am the customary superclass of objects that have dependents, though any object may have them.'>
    <category: 'Dependents'>
]
