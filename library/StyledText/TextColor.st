Object subclass: TextColor [
    | color |
    <comment: 'I am an attribute that gives part of a Text a Color.'>
    <category: 'StyledText'>

    TextColor class >> color: aColor [
        <category: 'instance creation'>
        ^self new color: aColor
    ]

    TextColor class >> black [
        <category: 'instance creation'>
        ^self color: Color black
    ]

    TextColor class >> gray [
        <category: 'instance creation'>
        ^self color: Color gray
    ]

    TextColor class >> red [
        <category: 'instance creation'>
        ^self color: Color red
    ]

    TextColor class >> green [
        <category: 'instance creation'>
        ^self color: Color green
    ]

    TextColor class >> blue [
        <category: 'instance creation'>
        ^self color: Color blue
    ]

    color [
        <category: 'accessing'>
        ^color
    ]

    color: aColor [
        <category: 'accessing'>
        color := aColor
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [color = other color]
    ]

    hash [
        <category: 'comparing'>
        ^color hash
    ]
]
