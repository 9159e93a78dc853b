Object extend [
    isNumber [
        <category: 'testing'>
        ^false
    ]

    isInteger [
        <category: 'testing'>
        ^false
    ]

    isFraction [
        <category: 'testing'>
        ^false
    ]

    isFloat [
        <category: 'testing'>
        ^false
    ]

    isScaledDecimal [
        <category: 'testing'>
        ^false
    ]

    coerceRational: aNumber for: selector do: aBlock [
        "I am the argument of an operation of aNumber's. Answer its result; aBlock does it for two of a kind."
        <category: 'coercing'>
        ^aNumber adapt: self andSend: selector
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^self adaptToFloat: aFloat andSend: selector
    ]

    compareRational: aNumber for: selector do: aBlock [
        "I am the argument of a comparison. aBlock makes it for any two numbers that are in the same order as we are."
        <category: 'coercing'>
        ^aNumber adapt: self andCompare: selector
    ]

    compareFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^self adaptToFloat: aFloat andCompare: selector
    ]

    adaptToInteger: anInteger andCompare: selector [
        <category: 'coercing'>
        ^self adaptToNumber: anInteger andCompare: selector
    ]

    adaptToFraction: aFraction andCompare: selector [
        <category: 'coercing'>
        ^self adaptToNumber: aFraction andCompare: selector
    ]

    adaptToFloat: aFloat andCompare: selector [
        <category: 'coercing'>
        ^self adaptToNumber: aFloat andCompare: selector
    ]

    adaptToNumber: aNumber andCompare: selector [
        <category: 'coercing'>
        ^aNumber adapt: self andSend: selector
    ]

    adaptToInteger: anInteger andSend: selector [
        <category: 'coercing'>
        ^self adaptToNumber: anInteger andSend: selector
    ]

    adaptToFraction: aFraction andSend: selector [
        <category: 'coercing'>
        ^self adaptToNumber: aFraction andSend: selector
    ]

    adaptToFloat: aFloat andSend: selector [
        <category: 'coercing'>
        ^self adaptToNumber: aFloat andSend: selector
    ]

    adaptToCollection: aCollection andSend: selector [
        "I am a scalar, and meet each element in turn."
        <category: 'coercing'>
        ^aCollection collect: [:each | each perform: selector with: self]
    ]

    asPowerOf: base [
        "Answer base raised to me, who am some kind of number but not an Integer."
        <category: 'coercing'>
        ^(self * base ln) exp
    ]

    closeTo: other [
        <category: 'comparing'>
        ^self closeTo: other precision: Float defaultComparisonPrecision
    ]

    closeTo: other precision: tolerance [
        <category: 'comparing'>
        ^self = other
    ]
]

Collection extend [
    coerceRational: aNumber for: selector do: aBlock [
        <category: 'coercing'>
        ^self collect: [:each | aBlock value: aNumber value: each]
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^self collect: [:each | aBlock value: aFloat value: each]
    ]
]

String extend [
    coerceRational: aNumber for: selector do: aBlock [
        "Text is not a collection of numbers."
        <category: 'coercing'>
        ^aNumber adapt: self andSend: selector
    ]

    coerceFloat: aFloat for: selector do: aBlock [
        <category: 'coercing'>
        ^self adaptToFloat: aFloat andSend: selector
    ]

    squeezeOutNumber [
        <category: 'converting'>
        ^NumberParser squeezeNumberOutOfString: self
    ]
]
