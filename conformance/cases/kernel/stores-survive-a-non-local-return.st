"The ^ is not inlined but its home is, and nothing uses what it answers."
Object subclass: Holder [
    | value |
    value [ ^value ]
    value: anObject [ value := anObject ]
]

Object subclass: Exit [
    Escape := nil.
    Exit class >> after: aBlock [ aBlock value. Escape := [:each | ^each]. Escape value: self ]

    field: n [
        | holder |
        holder := Holder new value: 0.
        Exit after: [holder value: n].
        ^holder value
    ]

    variable: n [
        | count |
        count := 0.
        Exit after: [count := n].
        ^count
    ]

    loop: holder [
        | sum |
        sum := 0.
        1 to: 4 do: [:index | sum := sum + holder value. Exit after: [holder value: index]].
        ^sum
    ]
]

(Exit new field: 1) printNl.
(Exit new variable: 2) printNl.
(Exit new loop: (Holder new value: 10)) printNl.
