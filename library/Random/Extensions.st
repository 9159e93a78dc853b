Integer extend [
    atRandom [
        "Answer an Integer from 1 to me."
        <category: 'random'>
        ^self atRandom: Random shared
    ]

    atRandom: aGenerator [
        <category: 'random'>
        self = 0 ifTrue: [^0].
        ^self < 0 ifTrue: [(aGenerator nextInteger: self negated) negated] ifFalse: [aGenerator nextInteger: self]
    ]
]
