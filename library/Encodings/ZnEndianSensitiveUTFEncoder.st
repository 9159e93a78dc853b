ZnUTFEncoder subclass: ZnEndianSensitiveUTFEncoder [
    | isBigEndian |
    <comment: 'My code units have several bytes. I am big-endian until told otherwise, or until I read a byte order
        mark that is the other way round.'>
    <category: 'Encodings'>

    initialize [
        <category: 'initialization'>
        self beBigEndian
    ]

    identifier: aString [
        <category: 'initialization'>
        isBigEndian := (aString endsWith: 'le') not
    ]

    beBigEndian [
        <category: 'initialization'>
        isBigEndian := true
    ]

    beLittleEndian [
        <category: 'initialization'>
        isBigEndian := false
    ]

    isBigEndian [
        <category: 'accessing'>
        ^isBigEndian
    ]

    isLittleEndian [
        <category: 'accessing'>
        ^isBigEndian not
    ]

    endianness [
        <category: 'accessing'>
        ^isBigEndian ifTrue: [#big] ifFalse: [#little]
    ]

    identifier [
        <category: 'accessing'>
        ^super identifier , (isBigEndian ifTrue: ['be'] ifFalse: ['le'])
    ]

    unitSize [
        <category: 'private'>
        ^self subclassResponsibility
    ]

    shiftOfByte: index [
        <category: 'private'>
        ^8 * (isBigEndian ifTrue: [self unitSize - index] ifFalse: [index - 1])
    ]

    nextUnitFrom: bytes [
        <category: 'private'>
        | unit |
        unit := 0.
        1 to: self unitSize do: [:index | unit := unit + ((self nextByteFrom: bytes) bitShift: (self shiftOfByte: index))].
        unit = (16rFFFE bitShift: self unitSize - 2 * 8) ifFalse: [^unit].
        isBigEndian := isBigEndian not.
        ^self byteOrderMark codePoint
    ]

    nextPutUnit: unit to: bytes [
        <category: 'private'>
        1 to: self unitSize do: [:index | bytes nextPut: ((unit bitShift: (self shiftOfByte: index) negated) bitAnd: 255)]
    ]
]
