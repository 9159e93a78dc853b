StandardOutput subclass: TranscriptStream [
    <comment: 'My instance is Transcript. I am standard output for people to read, so a carriage return in any String
        starts a new line, as it does in an image.'>
    <category: 'System-Console'>
    <global: #Transcript>

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'Transcript'
    ]

    write: anObject [
        <category: 'private'>
        self check: (self descriptor: self descriptor show: anObject)
    ]
]
