"The ^ is not inlined but its home is, and nothing uses what it answers."
Object subclass: Holder [
    | value |
    value [ ^value ]
    value: anObject [ value := anObject ]
]

Object subclass: Exit [
    after: aBlock from: depth [ aBlock value. self at: depth do: [^self] ]
    at: depth do: aBlock [ depth = 0 ifTrue: [aBlock value]. self at: depth - 1 do: aBlock ]

    field: n [
        | holder |
        holder := Holder new value: 0.
        self after: [holder value: n + 1] from: n + 2.
        ^holder value
    ]

    variable: n [
        | count |
        count := 0.
        self after: [count := n + 2] from: n + 2.
        ^count
    ]

    loop: holder [
        | sum |
        sum := 0.
        1 to: 4 do: [:index | sum := sum + holder value. self after: [holder value: index] from: index].
        ^sum
    ]
]

(Exit new field: Smalltalk arguments size) printNl.
(Exit new variable: Smalltalk arguments size) printNl.
(Exit new loop: (Holder new value: 10)) printNl.
