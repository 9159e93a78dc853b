Object subclass: Gauge [
    sign: n [
        n < 0 ifTrue: [
            ^#negative].
        ^#other
    ]
    unused [
        ^1
    ]
    , other [ ^self ]
]

TestCase subclass: GaugeTest [
    testSign [
        1 to: 3 do: [:n |
            self assert: (Gauge new sign: n) equals: #other]
    ]
]
