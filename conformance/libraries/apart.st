"Compiled without any of the program's sources."
Account subclass: Savings [
    | bonus |
    Savings class [ | promoted | ]
    Savings class >> initialize [ promoted := 'promoted' ]
    Savings class >> summary [ ^{promoted. opened} ]
    setOwner: aString [ super setOwner: aString. bonus := 1 / 2 ]
    fee [ ^Rate * bonus ]
    gild [ balance := balance + 0.25. Rate := 4 ]
    fail [ ^#(1 $a #größe #'→' '→' 1e100 3s2 #[1] #(nil)) at: 10 ]
    literals [ <kept: #(#yes)> ^#($a #'→' '→' 1e100 123456789012345678901234567890 #[1] #(nil #owner)) ]
]

Dormant extend [
    fee [ ^50 ]
    printOn: aStream [ aStream nextPutAll: 'dormant ' , owner ]
]

Object extend [ note [ ^'noted' ] ]
Integer extend [ double [ ^self * 2 ] ]

Object subclass: Nobody [
    isNil [ ^true ]
]

ProtoObject subclass: Echo [
    doesNotUnderstand: aMessage [ ^aMessage arguments last value: aMessage selector ]
]

Array subclass: Tagged [
    | tag |
    tag: anObject [ tag := anObject ]
    tag [ ^tag ]
]

Object subclass: Samples [ <shape: #double> ]
Object subclass: Bits [ <shape: #byte> ]
Error subclass: Overdrawn [ isResumable [ ^true ] ]

Object subclass: Toolbox [
    find: aBlock in: aCollection [ aCollection do: [:each | (aBlock value: each) ifTrue: [^each]]. ^nil ]
    fib: n [ ^n < 2 ifTrue: [n] ifFalse: [(self fib: n - 1) + (self fib: n - 2)] ]
    abs: n [ ^self ffiCall: #(int abs(int n)) library: LibC ]
    sine: x [ ^(x + 0.0) sin ]
    inProcess [ | done result | done := Semaphore new. [result := self fib: 10. done signal] fork. done wait. ^result ]
    recurse [ ^self recurse + 1 ]
]

Object subclass: Bag [ ]

Smalltalk at: #Visits put: (Smalltalk at: #Visits ifAbsent: [0]) + 1.
