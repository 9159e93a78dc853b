"A block does the same when it is inlined into a method that it is passed to, or that holds it in a field."
Object subclass: Node [
    | key left right |
    key: anInteger [ key := anInteger ]
    add: anInteger [
        anInteger < key
            ifTrue: [left ifNil: [left := Node new key: anInteger] ifNotNil: [left add: anInteger]]
            ifFalse: [right ifNil: [right := Node new key: anInteger] ifNotNil: [right add: anInteger]]
    ]
    do: aBlock [
        left ifNotNil: [left do: aBlock].
        aBlock value: key.
        right ifNotNil: [right do: aBlock]
    ]
    alternate: aBlock with: otherBlock [
        aBlock value: key.
        right ifNotNil: [right alternate: otherBlock with: aBlock]
    ]
    firstAbove: limit [
        self do: [:each | each > limit ifTrue: [^each]].
        ^nil
    ]
]

Object subclass: Machine [
    | rule |
    rule: aBlock [ rule := aBlock ]
    run: count [
        | value |
        value := 1.
        count timesRepeat: [value := rule value: value].
        ^value
    ]
    adding: step [ ^[:value | value > 5 ifTrue: [rule := [:other | other * step]]. value + step] ]
]

| tree sum machine |
tree := Node new key: 5.
#(2 8 1 9 7 12) do: [:each | tree add: each].
sum := 0.
tree do: [:each | sum := sum * 10 + each].
sum printNl.
tree do: [:each | sum := sum / 2 - each].
sum printNl.
(tree firstAbove: 7) printNl.
(tree firstAbove: 12) printNl.
tree alternate: [:each | Transcript show: each printString, ' '] with: [:each | Transcript show: each negated printString, ' '].
Transcript cr.
([tree do: [:a :b | a]] on: Error do: [:error | 'wrong count']) displayNl.

machine := Machine new.
(machine rule: (machine adding: 2); run: 6) printNl.
(machine rule: (machine adding: 10); run: 3) printNl.
machine rule: [:a :b | a].
([machine run: 1] on: Error do: [:error | 'wrong count']) displayNl.

(#(3 1 2 9 8 7 4 6 5 10 0) sorted: [:a :b | a >= b]) printNl.
(#(3 1 2 9 8 7 4 6 5 10 0) sorted: [:a :b | a \\ 3 <= (b \\ 3)]) printNl
