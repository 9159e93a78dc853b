ArrayedCollection subclass: Float64Array [
    <shape: #double>
    <comment: 'I hold a fixed number of Floats, unboxed.'>
    <category: 'Collections-Sequenceable'>

    at: index put: aNumber [
        <category: 'accessing'>
        <primitive: 'basicAtPut'>
        aNumber isNumber ifFalse: [^self errorImproperStore].
        self basicAt: index put: aNumber asFloat.
        ^aNumber
    ]

    dot: other [
        <category: 'arithmetic'>
        | sum |
        sum := 0.0.
        self with: other do: [:a :b | sum := sum + (a * b)].
        ^sum
    ]

    squaredLength [
        <category: 'arithmetic'>
        ^self dot: self
    ]

    length [
        <category: 'arithmetic'>
        ^self squaredLength sqrt
    ]
]
