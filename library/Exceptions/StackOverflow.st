Error subclass: StackOverflow [
    <comment: 'A process has used up its stack. Handlers and ensure: blocks run on a reserve.'>
    <category: 'Exceptions-Language'>
]
