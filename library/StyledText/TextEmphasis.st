Object subclass: TextEmphasis [
    | emphasisCode |
    <comment: 'I am an attribute of a Text, such as bold.'>
    <category: 'StyledText'>

    TextEmphasis class >> normal [
        <category: 'instance creation'>
        ^self new emphasisCode: 0
    ]

    TextEmphasis class >> bold [
        <category: 'instance creation'>
        ^self new emphasisCode: 1
    ]

    TextEmphasis class >> italic [
        <category: 'instance creation'>
        ^self new emphasisCode: 2
    ]

    TextEmphasis class >> underlined [
        <category: 'instance creation'>
        ^self new emphasisCode: 4
    ]

    TextEmphasis class >> struckOut [
        <category: 'instance creation'>
        ^self new emphasisCode: 16
    ]

    emphasisCode [
        <category: 'accessing'>
        ^emphasisCode
    ]

    emphasisCode: anInteger [
        <category: 'accessing'>
        emphasisCode := anInteger
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [emphasisCode = other emphasisCode]
    ]

    hash [
        <category: 'comparing'>
        ^emphasisCode hash
    ]
]
