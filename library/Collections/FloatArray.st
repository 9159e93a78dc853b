Float64Array subclass: FloatArray [
    <comment: 'I hold a fixed number of Floats, each rounded to single precision.'>
    <category: 'Collections-Sequenceable'>

    at: index put: aNumber [
        <category: 'accessing'>
        aNumber isNumber ifFalse: [^self errorImproperStore].
        super at: index put: (self roundToSingle: aNumber asFloat).
        ^aNumber
    ]

    roundToSingle: aFloat [
        "Veltkamp's splitting keeps 24 bits. Adding and removing 3 * 2^-98 rounds to a multiple of 2^-149."
        <category: 'private'>
        | scaled |
        aFloat abs >= 3.4028235677973366e38 ifTrue: [^aFloat * Float infinity].
        aFloat abs < 1.1754943508222875e-38 ifTrue: [
            ^aFloat copySignTo: aFloat + 9.466330862652142e-30 - 9.466330862652142e-30].
        scaled := aFloat * 536870913.0.
        ^scaled - (scaled - aFloat)
    ]
]
