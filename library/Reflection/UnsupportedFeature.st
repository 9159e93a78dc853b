Error subclass: UnsupportedFeature [
    <comment: 'The program asked for something that only an image can do, such as become: or compiling.'>
    <category: 'Reflection'>
]
