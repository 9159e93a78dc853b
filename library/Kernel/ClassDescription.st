Behavior subclass: ClassDescription [
    <comment: 'I am what classes and metaclasses have in common: each is one side of a class definition.'>
    <category: 'Kernel-Classes'>

    instanceSide [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    classSide [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    theNonMetaClass [
        <category: 'accessing'>
        ^self instanceSide
    ]

    theMetaClass [
        <category: 'accessing'>
        ^self classSide
    ]

    isClassSide [
        <category: 'testing'>
        ^self isMeta
    ]

    isInstanceSide [
        <category: 'testing'>
        ^self isMeta not
    ]
]
