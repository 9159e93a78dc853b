WordArray subclass: IntegerArray [
    <comment: 'I hold a fixed number of signed 32-bit integers.'>
    <category: 'Collections-Sequenceable'>

    at: index [
        <category: 'accessing'>
        ^((super at: index) bitXor: 16r80000000) - 16r80000000
    ]

    at: index put: value [
        <category: 'accessing'>
        (value isInteger and: [value between: -16r80000000 and: 16r7FFFFFFF]) ifFalse: [^self errorImproperStore].
        super at: index put: (value bitAnd: 16rFFFFFFFF).
        ^value
    ]
]
