Object subclass: Protocol [
    | name methodSelectors |
    <comment: 'I am the selectors that a class files under one name.'>
    <category: 'Reflection'>

    name: aSymbol methodSelectors: selectors [
        <category: 'initialization'>
        name := aSymbol.
        methodSelectors := selectors
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    methodSelectors [
        <category: 'accessing'>
        ^methodSelectors
    ]
]
