FFIExternalType subclass: FFIIntegerType [
    <comment: 'My subclasses are the integer types of C. A value out of range is an Error, and never wraps.'>
    <category: 'Foreign-Types'>

    FFIIntegerType class >> toC: anObject [
        <category: 'converting'>
        (anObject isInteger and: [anObject fitsInBytes: self externalTypeSize signed: self isSigned]) ifTrue: [^anObject].
        ^self convertOther: anObject
    ]

    FFIIntegerType class >> isIntegerType [
        <category: 'testing'>
        ^true
    ]

    FFIIntegerType class >> convertOther: anObject [
        <category: 'private'>
        anObject isInteger ifTrue: [^FFIError signal: anObject printString , ' is out of range for the C type ' , self cName].
        (anObject isCharacter or: [anObject isKindOf: FFIEnumeration]) ifTrue: [^self toC: anObject asInteger].
        ^self reject: anObject
    ]
]

FFIIntegerType subclass: FFIInt8 [
    FFIInt8 class >> cNames [ ^#('int8_t' 'int8' 'sbyte' 'schar' 'signedByte' 'signedChar' 'signed char') ]
    FFIInt8 class >> externalTypeSize [ ^1 ]
    FFIInt8 class >> isSigned [ ^true ]
]

FFIIntegerType subclass: FFIUInt8 [
    FFIUInt8 class >> cNames [ ^#('uint8_t' 'uint8' 'byte' 'uchar' 'unsignedByte' 'unsignedChar' 'unsigned char') ]
    FFIUInt8 class >> externalTypeSize [ ^1 ]
]

FFIIntegerType subclass: FFIInt16 [
    FFIInt16 class >> cNames [ ^#('short' 'int16_t' 'int16' 'signedShort') ]
    FFIInt16 class >> externalTypeSize [ ^2 ]
    FFIInt16 class >> isSigned [ ^true ]
]

FFIIntegerType subclass: FFIUInt16 [
    FFIUInt16 class >> cNames [ ^#('unsigned short' 'uint16_t' 'uint16' 'ushort' 'unsignedShort') ]
    FFIUInt16 class >> externalTypeSize [ ^2 ]
]

FFIIntegerType subclass: FFIInt32 [
    FFIInt32 class >> cNames [ ^#('int' 'int32_t' 'int32' 'signedLong' 'pid_t' 'wchar_t') ]
    FFIInt32 class >> externalTypeSize [ ^4 ]
    FFIInt32 class >> isSigned [ ^true ]
]

FFIIntegerType subclass: FFIUInt32 [
    FFIUInt32 class >> cNames [ ^#('unsigned int' 'uint32_t' 'uint32' 'uint' 'unsignedLong' 'uid_t' 'gid_t' 'mode_t' 'socklen_t') ]
    FFIUInt32 class >> externalTypeSize [ ^4 ]
]

FFIIntegerType subclass: FFIInt64 [
    FFIInt64 class >> cNames [ ^#('int64_t' 'int64' 'longlong' 'long long') ]
    FFIInt64 class >> externalTypeSize [ ^8 ]
    FFIInt64 class >> isSigned [ ^true ]
]

FFIIntegerType subclass: FFIUInt64 [
    FFIUInt64 class >> cNames [ ^#('uint64_t' 'uint64' 'ulonglong' 'unsigned long long') ]
    FFIUInt64 class >> externalTypeSize [ ^8 ]
]

FFIIntegerType subclass: FFILong [
    FFILong class >> cNames [ ^#('long' 'intptr_t' 'ptrdiff_t' 'ssize_t' 'off_t' 'time_t' 'clock_t') ]
    FFILong class >> externalTypeSize [ ^Runtime wordSizeOfC ]
    FFILong class >> isSigned [ ^true ]
]

FFIIntegerType subclass: FFIULong [
    <alias: #FFISizeT>
    FFIULong class >> cNames [ ^#('unsigned long' 'ulong' 'size_t' 'uintptr_t') ]
    FFIULong class >> externalTypeSize [ ^Runtime wordSizeOfC ]
]
