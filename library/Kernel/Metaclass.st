ClassDescription subclass: Metaclass [
    | thisClass |
    <comment: 'I am the class of one class, and hold its class-side methods.'>
    <category: 'Kernel-Classes'>

    name [
        <category: 'accessing'>
        ^thisClass name , ' class'
    ]

    instanceSide [
        <category: 'accessing'>
        ^thisClass
    ]

    classSide [
        <category: 'accessing'>
        ^self
    ]

    soleInstance [
        <category: 'accessing'>
        ^thisClass
    ]

    isMeta [
        <category: 'testing'>
        ^true
    ]

    new [
        <category: 'instance creation'>
        ^self error: 'a metaclass has only one instance'
    ]
]
