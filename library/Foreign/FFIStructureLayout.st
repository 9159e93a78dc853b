Object subclass: FFIStructureLayout [
    | offsets size alignment |
    <comment: 'I know where the fields of a structure lie. The compiler follows the same rules to pass one by value.'>
    <category: 'Foreign-Private'>

    FFIStructureLayout class >> of: aClass [
        <category: 'instance creation'>
        ^self basicNew layOut: aClass
    ]

    offsetAt: index [
        <category: 'accessing'>
        ^offsets at: index
    ]

    size [
        <category: 'accessing'>
        ^size
    ]

    alignment [
        <category: 'accessing'>
        ^alignment
    ]

    layOut: aClass [
        <category: 'private'>
        size := 0.
        alignment := 1.
        offsets := aClass fieldTypes collect: [:type |
            | boundary offset |
            boundary := aClass isPacked ifTrue: [1] ifFalse: [type externalTypeAlignment].
            offset := aClass isUnion ifTrue: [0] ifFalse: [size roundUpTo: boundary].
            size := size max: offset + type externalTypeSize.
            alignment := alignment max: boundary.
            offset].
        size := size roundUpTo: alignment
    ]
]
