Object subclass: Link [
    | nextLink |
    <comment: 'I am a node of a LinkedList, and my own element. Subclasses add state.'>
    <category: 'Collections-Support'>

    Link class >> nextLink: aLink [
        <category: 'instance creation'>
        ^self new nextLink: aLink; yourself
    ]

    nextLink [
        <category: 'accessing'>
        ^nextLink
    ]

    nextLink: aLink [
        <category: 'accessing'>
        ^nextLink := aLink
    ]

    asLink [
        <category: 'converting'>
        ^self
    ]
]
