Model subclass: ValueHolder [
    | value |
    <comment: 'I hold one value, and tell my dependents when it is replaced.'>
    <category: 'Dependents'>

    ValueHolder class >> with: anObject [
        <category: 'instance creation'>
        ^self new value: anObject
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    value: anObject [
        <category: 'accessing'>
        value := anObject.
        self changed: #value
    ]

    contents [
        <category: 'accessing'>
        ^self value
    ]

    contents: anObject [
        <category: 'accessing'>
        self value: anObject
    ]
]
