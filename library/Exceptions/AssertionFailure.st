Error subclass: AssertionFailure [
    <comment: 'The condition of an assert: was false.'>
    <category: 'Exceptions-Language'>
]
