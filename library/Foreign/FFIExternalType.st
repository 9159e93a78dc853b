Object subclass: FFIExternalType [
    <comment: 'Each of my subclasses is a basic type of C. The class itself is the type, so that the compiler can
        inline its conversions. cNames are its names in a signature.'>
    <category: 'Foreign-Types'>
    FFIExternalType class uses: TFFIType [ ]

    FFIExternalType class >> resolveType: aTypeOrName [
        <category: 'accessing'>
        ^FFISignature typeFrom: aTypeOrName
    ]

    FFIExternalType class >> sizeOf: aTypeOrName [
        <category: 'accessing'>
        ^(self resolveType: aTypeOrName) externalTypeSize
    ]

    FFIExternalType class >> pointerSize [
        <category: 'accessing'>
        ^Runtime wordSizeOfC
    ]

    FFIExternalType class >> cName [
        <category: 'accessing'>
        ^self cNames first
    ]

    FFIExternalType class >> cNames [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    FFIExternalType class >> externalTypeSize [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    FFIExternalType class >> toC: anObject [
        <category: 'converting'>
        ^self subclassResponsibility
    ]
]
