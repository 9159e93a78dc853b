Boolean subclass: False [
    <comment: 'My only instance is false.'>
    <category: 'Kernel-Objects'>

    not [
        <category: 'logic'>
        ^true
    ]

    & aBoolean [
        <category: 'logic'>
        ^false
    ]

    | aBoolean [
        <category: 'logic'>
        ^aBoolean
    ]

    xor: aBoolean [
        <category: 'logic'>
        ^aBoolean value
    ]

    and: aBlock [
        <category: 'controlling'>
        ^false
    ]

    or: aBlock [
        <category: 'controlling'>
        ^aBlock value
    ]

    ifTrue: trueBlock [
        <category: 'controlling'>
        ^nil
    ]

    ifFalse: falseBlock [
        <category: 'controlling'>
        ^falseBlock value
    ]

    ifTrue: trueBlock ifFalse: falseBlock [
        <category: 'controlling'>
        ^falseBlock value
    ]

    ifFalse: falseBlock ifTrue: trueBlock [
        <category: 'controlling'>
        ^falseBlock value
    ]

    asBit [
        <category: 'converting'>
        ^0
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'false'
    ]
]
