"One send with too many targets to guess among, of which two are ever met."

Object subclass: Shape [ ]
Shape subclass: Dot [ area [ ^1 ] ]
Shape subclass: Line [ area [ ^2 ] ]
Shape subclass: Arc [ area [ ^3 ] ]
Shape subclass: Ring [ area [ ^4 ] ]
Shape subclass: Box [ area [ ^5 ] ]
Shape subclass: Star [ area [ ^6 ] ]

Object subclass: Survey [
    total: shapes [
        | sum |
        sum := 0.
        1 to: 6000 do: [:i |
            sum := sum + (shapes at: i \\ 3 + 1) area.
            sum > 1000000 ifTrue: [sum := self rescale: sum]].
        ^sum
    ]
    rescale: sum [ ^sum // 3 + (sum // 5) ]
]

| all |
all := {Dot new. Line new. Arc new. Ring new. Box new. Star new}.
Smalltalk arguments isEmpty ifTrue: [all := {Ring new. Star new. Star new}].
(Survey new total: all) printNl
