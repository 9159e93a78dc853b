LargeInteger subclass: LargeNegativeInteger [
    <comment: 'I am an Integer below SmallInteger minVal.'>
    <category: 'Numbers'>

    sign [
        <category: 'testing'>
        ^-1
    ]
]
