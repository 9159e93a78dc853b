Object subclass: WeakValueAssociation [
    | value key |
    <shape: #ephemeron>
    <comment: 'I do not keep my value alive. When nothing else does, it and my key become nil.'>
    <category: 'Weak-Collections'>

    WeakValueAssociation class >> key: aKey value: anObject [
        <category: 'instance creation'>
        ^self basicNew key: aKey value: anObject
    ]

    key [
        <category: 'accessing'>
        ^key
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    value: anObject [
        <category: 'accessing'>
        value := anObject
    ]

    key: aKey value: anObject [
        <category: 'accessing'>
        key := aKey.
        value := anObject
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: key -> value
    ]
]
