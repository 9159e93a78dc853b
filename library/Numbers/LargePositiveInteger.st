LargeInteger subclass: LargePositiveInteger [
    <comment: 'I am an Integer above SmallInteger maxVal.'>
    <category: 'Numbers'>

    sign [
        <category: 'testing'>
        ^1
    ]
]
