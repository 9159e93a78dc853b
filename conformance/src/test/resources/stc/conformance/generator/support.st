"What the random programs share. Each input depends on the number of arguments, which is one, so the compiler cannot
 know its value."
Object subclass: Input [
    Input class >> run: program ifChosen: seed [
        Smalltalk arguments first = seed ifFalse: [^self].
        self zero to: 2 do: [:n | [program step: n] attempt].
        program state do: [:each | each traced]
    ]
    Input class >> zero [ ^Smalltalk arguments size - 1 ]
    Input class >> integer: anInteger [ ^anInteger + self zero ]
    Input class >> byte: index [ ^#[0 1 2 3 7 100 128 255] at: index + self zero ]
    Input class >> float: aFloat [ ^aFloat - self zero ]
    Input class >> number: index [
        ^#(0 -1 3 1073741823 -1152921504606846976 18446744073709551617 0.0 -2.5 1.0e300 9007199254740992.0)
            at: index + self zero
    ]
    Input class >> any: index [ ^#(nil true false 4 2.5 $a 'text' 7 #(1 2)) at: index + self zero ]
]

Object subclass: Box [
    | value other |
    Box class >> with: n [ ^self new value: n ]
    value [ ^value ]
    value: n [ value := n ]
    other [ ^other ]
    other: x [ other := x ]
    printOn: stream [ stream nextPutAll: 'box '; print: value ]
    + n [ ^Box with: value + n ]
    - n [ ^self class with: value - n ]
    < n [ ^value < n ]
    = x [ ^x = value ]
    hash [ ^value hash ]
    at: n [ ^value bitXor: n ]
    do: block [ block value: value. block value: 2 ]
    change: n [ value := n - value ]
]
Box subclass: Crate [
    at: n [ ^(super at: n) + 1 ]
    < n [ ^(super < n) not ]
    do: block [ 1 to: 3 do: [:i | block value: value + i] ]
]

"A method that is small enough to be inlined, and is left by a ^ that cannot be."
Object subclass: Exit [
    Exit class >> after: aBlock from: depth [ aBlock value. self at: depth do: [^self] ]
    Exit class >> at: depth do: aBlock [ depth = 0 ifTrue: [aBlock value]. self at: depth - 1 do: aBlock ]
]

Error subclass: Fault [ ]
Fault subclass: MinorFault [ ]
Notification subclass: Question [ ]

Object extend [
    traced [ Transcript showCr: self printString ]
]

BlockClosure extend [
    attempt [ (self on: Error do: [:error | error class]) traced ]
]

"No program takes a Symbol for a block, but a large batch hides that, and would keep the whole library for perform:."
Symbol extend [
    value: anObject [ ^self shouldNotImplement ]
    cull: anObject [ ^self shouldNotImplement ]
    value: anObject value: another [ ^self shouldNotImplement ]
]
