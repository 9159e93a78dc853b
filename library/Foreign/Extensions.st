Object extend [
    ffiLibrary [
        "Answers where my ffiCall: looks for its function: an FFILibrary, a file's name, or nil for the program itself."
        <category: 'calling C'>
        ^self ffiLibraryName
    ]

    ffiLibraryName [
        <category: 'calling C'>
        ^self class ffiLibrary
    ]
]

Behavior extend [
    ffiLibraryName [
        <category: 'calling C'>
        ^nil
    ]
]

Number extend [
    asCDouble [
        "Collections understand asFloat too, and a program that might send them that would have to keep far more code."
        <category: 'calling C'>
        ^self asFloat
    ]
]

Float extend [
    overflowsCFloat [
        "Answers whether I am finite, but would round to infinity."
        <category: 'calling C'>
        ^self abs >= 3.4028235677973366e38 and: [self isFinite]
    ]
]

Integer extend [
    fitsInBytes: size signed: isSigned [
        <category: 'calling C'>
        ^isSigned
            ifTrue: [((self bitShift: 1 - (8 * size)) + 1) between: 0 and: 1]
            ifFalse: [(self bitShift: -8 * size) = 0]
    ]
]

ByteArray extend [
    addressAt: index size: size [
        <category: 'private'>
        (index isInteger and: [index >= 1 and: [index + size - 1 <= self size]])
            ifFalse: [^SubscriptOutOfBounds signalFor: index lowerBound: 1 upperBound: self size - size + 1 in: self].
        ^(Runtime addressOfElements: self) + index - 1
    ]

    pinInMemory [
        "Objects never move."
        <category: 'calling C'>
    ]

    unpinInMemory [
        "Objects never move."
        <category: 'calling C'>
    ]
]

Runtime extend [
    Runtime class >> wordSizeOfC [
        <category: 'calling C'>
        ^SmallInteger maxVal > 16r3FFFFFFF ifTrue: [8] ifFalse: [4]
    ]

    Runtime class >> addressOfElements: anObject [
        "Answers nil unless anObject holds raw bytes, words or doubles."
        <category: 'calling C'>
        <runtime: 'c_address_of' answers: #(Integer)>
        ^nil
    ]

    Runtime class >> cannotPassToC: anObject [
        <category: 'compiler support'>
        ^FFIError signal: anObject printString , ' cannot be passed to C'
    ]

    Runtime class >> runCallback [
        <category: 'compiler support'>
        <entry: 'run_callback' neededBy: 'callback_new'>
        <often>
        ^FFIThunk called run
    ]
]
