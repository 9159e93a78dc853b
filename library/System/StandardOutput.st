ConsoleStream subclass: StandardOutput [
    <comment: 'My instance is Transcript. It is buffered, by lines on a terminal, and is flushed before standard
        input is read and when the program ends.'>
    <category: 'System-Console'>
    <global: #Transcript>

    descriptor [
        <category: 'accessing'>
        ^1
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'Transcript'
    ]
]
