FFIPointer subclass: FFIPointerHolder [
    <comment: 'I am a pointer to a pointer. An external object, or an ExternalAddress that does not stand for memory of
        Smalltalk''s making, is passed by reference, so that C can fill it in.'>
    <category: 'Foreign-Types'>

    FFIPointerHolder class >> cNames [
        <category: 'accessing'>
        ^#('void **')
    ]

    FFIPointerHolder class >> toC: anObject [
        <category: 'converting'>
        | address |
        address := super toC: anObject.
        ^(anObject notNil and: [address isBarePointer]) ifTrue: [FFIPointerCell for: address] ifFalse: [address]
    ]

    FFIPointerHolder class >> valueAt: anAddress put: anObject [
        <category: 'reading and writing'>
        ^FFIPointer valueAt: anAddress put: anObject
    ]
]
