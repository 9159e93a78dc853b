Boolean subclass: True [
    <comment: 'My only instance is true.'>
    <category: 'Kernel-Objects'>

    not [
        <category: 'logic'>
        ^false
    ]

    & aBoolean [
        <category: 'logic'>
        ^aBoolean
    ]

    | aBoolean [
        <category: 'logic'>
        ^true
    ]

    xor: aBoolean [
        <category: 'logic'>
        ^aBoolean value not
    ]

    and: aBlock [
        <category: 'controlling'>
        ^aBlock value
    ]

    or: aBlock [
        <category: 'controlling'>
        ^true
    ]

    ifTrue: trueBlock [
        <category: 'controlling'>
        ^trueBlock value
    ]

    ifFalse: falseBlock [
        <category: 'controlling'>
        ^nil
    ]

    ifTrue: trueBlock ifFalse: falseBlock [
        <category: 'controlling'>
        ^trueBlock value
    ]

    ifFalse: falseBlock ifTrue: trueBlock [
        <category: 'controlling'>
        ^trueBlock value
    ]

    asBit [
        <category: 'converting'>
        ^1
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'true'
    ]
]
