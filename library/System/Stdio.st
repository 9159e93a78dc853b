Object subclass: Stdio [
    <comment: 'My class side answers the three standard streams of the program.'>
    <category: 'System-Console'>

    Stdio class >> stdout [
        <category: 'accessing'>
        ^StandardOutput basicNew
    ]

    Stdio class >> stderr [
        <category: 'accessing'>
        ^StandardError basicNew
    ]
]
