Error subclass: SubclassResponsibility [
    <comment: 'An abstract method ran, because a subclass did not replace it.'>
    <category: 'Exceptions-Language'>
]
