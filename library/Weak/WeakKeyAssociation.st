Object subclass: WeakKeyAssociation [
    | key value |
    <shape: #ephemeron>
    <comment: 'I keep my value only while something else keeps my key. Then both become nil, even if the value refers
        to the key.'>
    <category: 'Weak-Collections'>

    WeakKeyAssociation class >> key: aKey value: anObject [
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
