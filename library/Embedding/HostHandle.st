Object subclass: HostHandle [
    | object |
    <comment: 'I keep an object alive for the C program that this one is linked into, until it releases me. C knows me by
        a number, and nil by zero.'>
    <category: 'Embedding-Private'>

    HostHandle class >> toC: anObject [
        <category: 'converting'>
        ^anObject == nil ifTrue: [0] ifFalse: [(self basicNew setObject: anObject) register]
    ]

    HostHandle class >> fromC: number [
        <category: 'converting'>
        ^number = 0 ifFalse: [(self numbered: number) object]
    ]

    object [
        <category: 'accessing'>
        ^object
    ]

    setObject: anObject [
        <category: 'private'>
        object := anObject
    ]

    HostHandle class >> numbered: number [
        <category: 'primitives'>
        <runtime: 'holder_of_handle' answers: #(HostHandle)>
        ^Error signal: 'C has passed a handle that is released, or is not of this world'
    ]

    register [
        <category: 'primitives'>
        <runtime: 'new_handle' answers: #(SmallInteger)>
        ^Error signal: 'C holds too many handles'
    ]
]
