RegexError subclass: RegexSyntaxError [
    | position |
    <comment: 'A pattern is not a regular expression. My position is how much of it had been read.'>
    <category: 'Regex'>

    position [
        <category: 'accessing'>
        ^position
    ]

    position: anInteger [
        <category: 'accessing'>
        position := anInteger
    ]
]
