"Polymorphic sends: a tree-walking interpreter runs a program that counts primes by trial division."
Object subclass: Constant [
    | number |
    number: anInteger [ number := anInteger ]
    evaluateIn: variables [ ^number ]
]
Object subclass: Variable [
    | slot |
    slot: index [ slot := index ]
    evaluateIn: variables [ ^variables at: slot ]
]
Object subclass: Assignment [
    | slot expression |
    slot: index expression: aNode [ slot := index. expression := aNode ]
    evaluateIn: variables [ ^variables at: slot put: (expression evaluateIn: variables) ]
]
Object subclass: Binary [
    | left right |
    Binary class >> of: a and: b [ ^self new left: a right: b ]
    left: a right: b [ left := a. right := b ]
]
Binary subclass: Sum [
    evaluateIn: variables [ ^(left evaluateIn: variables) + (right evaluateIn: variables) ]
]
Binary subclass: Product [
    evaluateIn: variables [ ^(left evaluateIn: variables) * (right evaluateIn: variables) ]
]
Binary subclass: Remainder [
    evaluateIn: variables [ ^(left evaluateIn: variables) \\ (right evaluateIn: variables) ]
]
Binary subclass: Less [
    evaluateIn: variables [ ^(left evaluateIn: variables) < (right evaluateIn: variables) ifTrue: [1] ifFalse: [0] ]
]
Binary subclass: Both [
    evaluateIn: variables [ ^(left evaluateIn: variables) = 0 ifTrue: [0] ifFalse: [right evaluateIn: variables] ]
]
Binary subclass: Loop [
    evaluateIn: variables [
        [(left evaluateIn: variables) = 0] whileFalse: [right evaluateIn: variables].
        ^0
    ]
]
Object subclass: Sequence [
    | statements |
    statements: anArray [ statements := anArray ]
    evaluateIn: variables [
        statements do: [:each | each evaluateIn: variables].
        ^0
    ]
]

| constant set increment n divisor count isPastRoot program variables |
constant := [:number | Constant new number: number].
set := [:slot :node | Assignment new slot: slot expression: node].
increment := [:slot | set value: slot value: (Sum of: (Variable new slot: slot) and: (constant value: 1))].
n := Variable new slot: 1.
divisor := Variable new slot: 2.
count := 3.
isPastRoot := Less of: n and: (Product of: divisor and: divisor).
program := Loop of: (Less of: n and: (constant value: 300000)) and: (Sequence new statements: {
    set value: 2 value: (constant value: 2).
    Loop
        of: (Both of: (Less of: isPastRoot and: (constant value: 1)) and: (Remainder of: n and: divisor))
        and: (increment value: 2).
    Both of: isPastRoot and: (increment value: count).
    increment value: 1}).
variables := {2. 0. 0}.
program evaluateIn: variables.
(variables at: count) printNl
