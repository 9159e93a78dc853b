ConsoleStream subclass: StandardOutput [
    <comment: 'I am buffered, by lines on a terminal, and am flushed before standard input is read and when the
        program ends.'>
    <category: 'System-Console'>

    descriptor [
        <category: 'accessing'>
        ^1
    ]
]
