FFIExternalType subclass: FFIVoid [
    FFIVoid class >> cNames [ ^#('void') ]
    FFIVoid class >> externalTypeSize [ ^0 ]
    FFIVoid class >> toC: anObject [ ^0 ]
    FFIVoid class >> loadFrom: anAddress [ ^nil ]
    FFIVoid class >> store: converted into: anAddress [ ]
]

FFIExternalType subclass: FFIBool [
    FFIBool class >> cNames [ ^#('bool' '_Bool' 'Boolean') ]
    FFIBool class >> externalTypeSize [ ^1 ]
    FFIBool class >> fromC: anInteger [ ^anInteger ~= 0 ]

    FFIBool class >> toC: anObject [
        <category: 'converting'>
        anObject == true ifTrue: [^1].
        ^anObject == false ifTrue: [0] ifFalse: [self reject: anObject]
    ]
]

FFIBool subclass: FFIBoolean32 [
    FFIBoolean32 class >> cNames [ ^#('FFIBoolean32') ]
    FFIBoolean32 class >> externalTypeSize [ ^4 ]
]

FFIExternalType subclass: FFICharacterType [
    FFICharacterType class >> cNames [ ^#('char' 'Character') ]
    FFICharacterType class >> externalTypeSize [ ^1 ]
    FFICharacterType class >> isSigned [ ^true ]
    FFICharacterType class >> fromC: anInteger [ ^Character value: (anInteger bitAnd: 255) ]

    FFICharacterType class >> toC: anObject [
        <category: 'converting'>
        | code |
        code := anObject isCharacter ifTrue: [anObject codePoint] ifFalse: [anObject].
        (code isInteger and: [code between: -128 and: 255]) ifFalse: [^self reject: anObject].
        ^code > 127 ifTrue: [code - 256] ifFalse: [code]
    ]
]

FFIExternalType subclass: FFIFloat64 [
    FFIFloat64 class >> cNames [ ^#('double' 'float64') ]
    FFIFloat64 class >> externalTypeSize [ ^8 ]
    FFIFloat64 class >> isFloating [ ^true ]
    FFIFloat64 class >> toC: anObject [ ^anObject isNumber ifTrue: [anObject asCDouble] ifFalse: [self reject: anObject] ]
    FFIFloat64 class >> loadFrom: anAddress [ ^anAddress doubleAt: 1 ]
    FFIFloat64 class >> store: aFloat into: anAddress [ anAddress doubleAt: 1 put: aFloat ]
]

FFIFloat64 subclass: FFIFloat32 [
    FFIFloat32 class >> cNames [ ^#('float' 'float32') ]
    FFIFloat32 class >> externalTypeSize [ ^4 ]
    FFIFloat32 class >> loadFrom: anAddress [ ^anAddress floatAt: 1 ]
    FFIFloat32 class >> store: aFloat into: anAddress [ anAddress floatAt: 1 put: aFloat ]

    FFIFloat32 class >> toC: anObject [
        <category: 'converting'>
        | float |
        float := super toC: anObject.
        float overflowsCFloat
            ifTrue: [^FFIError signal: anObject printString , ' is out of range for the C type float'].
        ^float
    ]
]
