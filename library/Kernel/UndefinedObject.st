Object subclass: UndefinedObject [
    <comment: 'My only instance is nil, the value of every variable that has not been assigned.'>
    <category: 'Kernel-Objects'>

    isNil [
        <category: 'testing'>
        ^true
    ]

    notNil [
        <category: 'testing'>
        ^false
    ]

    ifNil: nilBlock [
        <category: 'testing'>
        ^nilBlock value
    ]

    ifNotNil: aBlock [
        <category: 'testing'>
        ^nil
    ]

    ifNil: nilBlock ifNotNil: aBlock [
        <category: 'testing'>
        ^nilBlock value
    ]

    ifNotNil: aBlock ifNil: nilBlock [
        <category: 'testing'>
        ^nilBlock value
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'nil'
    ]

    storeOn: aStream [
        <category: 'printing'>
        self printOn: aStream
    ]
]
