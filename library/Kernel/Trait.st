Class subclass: Trait [
    <comment: 'I am a set of methods, and perhaps variables, that classes use whatever their superclass.'>
    <category: 'Kernel-Classes'>

    isTrait [
        <category: 'testing'>
        ^true
    ]

    isClass [
        <category: 'testing'>
        ^false
    ]
]
