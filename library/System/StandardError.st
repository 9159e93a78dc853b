ConsoleStream subclass: StandardError [
    <comment: 'I write to standard error, at once.'>
    <category: 'System-Console'>

    descriptor [
        <category: 'accessing'>
        ^2
    ]
]
