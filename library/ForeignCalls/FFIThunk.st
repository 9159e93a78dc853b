Object subclass: FFIThunk [
    | resultType conversions lowest highest block number lastResult |
    <comment: 'I own one of the runtime''s thunks, which call a block with numbers and pointers. I am kept alive until I am
        freed, since only C knows whether it still has my address. My conversions are the types of my arguments, or nil
        for those that are plain numbers.'>
    <category: 'Foreign-Private'>
    Live := nil.

    FFIThunk class >> signature: aSignature block: aBlock [
        <category: 'instance creation'>
        ^self basicNew setSignature: aSignature block: aBlock
    ]

    FFIThunk class >> called [
        <category: 'running'>
        <runtime: 'callback_owner' answers: #(FFIThunk)>
        ^FFIError signal: 'C has called a callback that was freed'
    ]

    code [
        <category: 'accessing'>
        ^ExternalAddress fromAddress: (self codeOf: number)
    ]

    run [
        "A pointer that the block answers stays valid until the next call."
        <category: 'running'>
        | result |
        result := self evaluate.
        (result class == SmallInteger and: [result between: lowest and: highest]) ifTrue: [^result].
        resultType == FFIVoid ifTrue: [^0].
        result := resultType toC: result.
        result isNumber ifTrue: [^result].
        lastResult := result.
        ^result asInteger
    ]

    free [
        <category: 'releasing'>
        self freeNumber: number.
        Runtime critical: [Live remove: self]
    ]

    evaluate [
        <category: 'private'>
        | count |
        count := conversions size.
        count = 0 ifTrue: [^block value].
        count = 1 ifTrue: [^block value: (self argumentAt: 1)].
        count = 2 ifTrue: [^block value: (self argumentAt: 1) value: (self argumentAt: 2)].
        ^block valueWithArguments: ((1 to: count) collect: [:index | self argumentAt: index])
    ]

    argumentAt: index [
        <category: 'private'>
        | raw type |
        raw := self rawArgumentAt: index.
        type := (conversions at: index) ifNil: [^raw].
        ^type == FFIPointer ifTrue: [FFIPointer fromC: raw] ifFalse: [type fromC: raw]
    ]

    setSignature: aSignature block: aBlock [
        <category: 'private'>
        resultType := aSignature resultType.
        conversions := aSignature argumentTypes collect: [:each | (each isIntegerType or: [each isFloating]) ifFalse: [each]].
        self findResultRange.
        block := aBlock.
        Runtime expectCallsFromC.
        number := self newNumberFor: ({resultType} , aSignature argumentTypes collect: [:each | self formOf: each]) asByteArray.
        Runtime critical: [(Live ifNil: [Live := IdentitySet new]) add: self]
    ]

    findResultRange [
        "A SmallInteger within it needs no conversion. It is empty unless the result is an integer."
        <category: 'private'>
        | bits |
        lowest := 1.
        highest := 0.
        resultType isIntegerType ifFalse: [^self].
        bits := 8 * resultType externalTypeSize - (resultType isSigned ifTrue: [1] ifFalse: [0]).
        highest := (1 bitShift: bits) - 1 min: SmallInteger maxVal.
        lowest := resultType isSigned ifTrue: [-1 - highest] ifFalse: [0]
    ]

    formOf: aType [
        "See the runtime's foreign/callback.h."
        <category: 'private'>
        ^aType externalTypeSize + (aType isSigned ifTrue: [16r10] ifFalse: [0]) + (aType isFloating ifTrue: [16r20] ifFalse: [0])
    ]

    newNumberFor: forms [
        <category: 'private'>
        <runtime: 'callback_new' answers: #(SmallInteger)>
        ^FFIError signal: 'the system gives no executable memory for a callback'
    ]

    codeOf: aNumber [
        <category: 'private'>
        <runtime: 'callback_code' answers: #(Integer)>
        ^self primitiveFailed
    ]

    freeNumber: aNumber [
        <category: 'private'>
        <runtime: 'callback_free' answers: #(self)>
        ^self primitiveFailed
    ]

    rawArgumentAt: index [
        <category: 'private'>
        <runtime: 'callback_argument' answers: #(Integer Float)>
        ^self primitiveFailed
    ]
]
