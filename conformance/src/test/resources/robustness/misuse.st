"Sends one of the library's methods to odd receivers with odd arguments, and counts the sends that were Errors.
 MisuseTest adds `Misuse>>send:`, and passes the method's number, the number of rounds and a seed in $MISUSE.

 A String here may be taken for the name of a file, so none has a slash or leads out of the working folder."
Object subclass: Plain [ | first second | second [ ^second ] ]
Plain subclass: Pointers [ <shape: #pointer> ]
Plain subclass: Bytes [ <shape: #byte> ]
Plain subclass: Doubles [ <shape: #double> ]
String subclass: Labelled [ | label | ]
nil subclass: Bare [ ]

Object subclass: Misuse [
    | rounds state integers others repairs memory |

    Misuse class [ | hasStarted | ]

    Misuse class >> start [
        "One of the primitives runs the program again."
        hasStarted ifNil: [hasStarted := true. self new run]
    ]

    run [
        | words errors |
        words := (Smalltalk getenv: 'MISUSE') substrings collect: [:each | each asInteger].
        rounds := words second.
        state := words third \\ 65536.
        errors := self send: words first.
        Smalltalk garbageCollect.
        self assert: (#(#size #at:put: #+ #second) inject: '' into: [:all :each | all , each]) = 'sizeat:put:+second'.
        "The sends may have closed or written to any stream, so the exit status carries the count."
        Runtime basicExit: errors \\ 90 + 10
    ]

    try: aBlock on: behavior [
        "aBlock makes the send, from a receiver and the arguments."
        | errors |
        errors := 0.
        rounds timesRepeat: [
            | receivers |
            self makeSamples.
            receivers := self receiversFor: behavior.
            (10 raisedTo: (aBlock numArgs min: 2)) timesRepeat: [
                | operands |
                operands := (1 to: aBlock numArgs) collect: [:index | index = 1 ifTrue: [self oneOf: receivers] ifFalse: [self argument]].
                (self fails: aBlock with: operands) ifTrue: [errors := errors + 1]]].
        ^errors
    ]

    makeSamples [
        integers := {0. 1. 2. 3. 4. -1. 255. 256. 16r110000. SmallInteger maxVal. SmallInteger minVal}.
        others := {SmallInteger maxVal + 1. 1 << 64. -1 << 100. 0.5. -0.0. 1.0e300. Float nan. Float infinity. 1/3. 1.5s2.
            $a. $€. nil. true. false. String new. 'first' copy. '€uro' copy. Labelled new: 2. #size. #at:put:. #+. #second.
            Array new. {1}. {1. 2}. {nil. #size. 'x' copy}. Array new: 16. WeakArray new: 2. WeakKeyAssociation new.
            ByteArray new. #[255 0 1] copy. ByteArray new: 16. WordArray new: 4. WordArray with: 16rFFFFFFFF. Float64Array new: 2.
            []. [:x | x]. [:x :y | y]. Plain new. Pointers new: 2. Bytes new: 3. Doubles new: 1. Bare new. 1 to: 3.
            OrderedCollection with: 1. Message selector: #size. Plain >> #second.
            Plain. Plain class. Pointers. Metaclass. Symbol. SmallInteger. BlockClosure. LargePositiveInteger}
    ]

    receiversFor: behavior [
        "The samples that suit, and whatever basicNew makes."
        | receivers |
        behavior isMeta ifTrue: [^{behavior soleInstance}].
        receivers := (integers , others select: [:each | each class includesBehavior: behavior]) asOrderedCollection.
        [receivers add: behavior basicNew] on: Error do: [].
        [receivers add: (behavior basicNew: 3)] on: Error do: [].
        ^receivers
    ]

    fails: aBlock with: operands [
        repairs := OrderedCollection new.
        ^[[operands do: [:each | each class == Bare ifFalse: [self preserve: each; perhapsDamage: each]].
            (aBlock valueWithArguments: operands) class.
            false] on: Error do: [:error | true]]
                ensure: [repairs reverseDo: [:each | each value]]
    ]

    preserve: anObject [
        "The object may be a class, which the next send needs whole."
        anObject isSymbol ifTrue: [^self].
        1 to: anObject class instSize do: [:index |
            | old |
            old := anObject instVarAt: index.
            repairs add: [anObject instVarAt: index put: old]]
    ]

    perhapsDamage: anObject [
        ((self next: 4) = 1 and: [anObject class instSize > 0])
            ifTrue: [anObject instVarAt: (self next: anObject class instSize) put: self argument]
    ]

    mapped: anObject [
        "Nothing can check a number that could be an address, so one that is stands in for it."
        memory ifNil: [memory := ExternalAddress gcallocate: 16].
        ^((anObject class includesBehavior: Integer) and: [anObject between: 255 and: 1 << (8 * Smalltalk wordSize) - 1])
            ifTrue: [memory asInteger]
            ifFalse: [anObject]
    ]

    exceptStatus: anObject [ ^anObject class == SmallInteger ifFalse: [anObject] ]

    signalled: anObject [
        [Semaphore new signalIn: anObject] on: Error do: [].
        ^anObject
    ]

    argument [ ^self oneOf: ((self next: 3) = 1 ifTrue: [integers] ifFalse: [others]) ]
    oneOf: choices [ ^choices at: (self next: choices size) ]
    next: limit [ ^(state := state * 75 + 74 \\ 65537) \\ limit + 1 ]
]

Misuse start
