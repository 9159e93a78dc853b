Object subclass: ImportedGlobal [
    | key scope binding |
    <comment: 'I stand for a global that a library names and does not define, and find its binding when first used. If I
        have a scope, that class inherits from one which the compiler did not see, and so may have a class variable of
        my name. The compiler makes my instances.'>
    <category: 'Libraries-Private'>

    key [
        <category: 'accessing'>
        ^key
    ]

    read [
        <category: 'accessing'>
        ^self binding read
    ]

    write: anObject [
        <category: 'accessing'>
        ^self binding write: anObject
    ]

    isDefined [
        <category: 'testing'>
        ^self binding isDefined
    ]

    binding [
        <category: 'private'>
        ^binding ifNil: [binding := self classVariable ifNil: [Smalltalk bindingFor: key]]
    ]

    classVariable [
        <category: 'private'>
        scope ifNotNil: [
            scope withAllSuperclassesDo: [:class |
                class classVariables do: [:each | each key == key ifTrue: [^each]]]].
        ^nil
    ]
]
