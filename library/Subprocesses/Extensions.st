LibC extend [
    LibC class >> resultOfCommand: command [
        <category: 'the system'>
        ^self default resultOfCommand: command
    ]

    resultOfCommand: command [
        "Answers what a line of shell prints."
        <category: 'the system'>
        ^(Subprocess run: {'/bin/sh'. '-c'. command}) output
    ]
]
