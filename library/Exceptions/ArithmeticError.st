Error subclass: ArithmeticError [
    <comment: 'A calculation has no result.'>
    <category: 'Exceptions-Numbers'>
]
