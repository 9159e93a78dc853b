ClassDescription subclass: Class [
    | name subclasses placement comment classVariables |
    <comment: 'I am a behaviour with a name. Each of my instances is the only instance of its metaclass.'>
    <category: 'Kernel-Classes'>

    name [
        <category: 'accessing'>
        ^name
    ]

    instanceSide [
        <category: 'accessing'>
        ^self
    ]

    classSide [
        <category: 'accessing'>
        ^self class
    ]

    isClass [
        <category: 'testing'>
        ^true
    ]
]
