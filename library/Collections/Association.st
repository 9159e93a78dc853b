LookupKey subclass: Association [
    | value |
    <comment: 'I pair a key with a value.'>
    <category: 'Collections-Support'>

    Association class >> key: aKey value: anObject [
        <category: 'instance creation'>
        ^self basicNew key: aKey value: anObject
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

    = other [
        <category: 'comparing'>
        ^super = other and: [value = other value]
    ]

    isAssociation [
        <category: 'testing'>
        ^true
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^self class == Association and: [key isSelfEvaluating and: [value isSelfEvaluating]]
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream print: key; nextPutAll: '->'.
        value isAssociation ifTrue: [aStream nextPut: $(; print: value; nextPut: $)] ifFalse: [aStream print: value]
    ]

    storeOn: aStream [
        "Without the space, a minus sign would be read as part of the arrow."
        <category: 'printing'>
        aStream nextPut: $(; store: key; nextPutAll: '->'.
        (value isNumber and: [value negative]) ifTrue: [aStream space].
        aStream store: value; nextPut: $)
    ]
]
