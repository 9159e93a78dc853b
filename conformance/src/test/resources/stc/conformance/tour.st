"Touches each part of the runtime that deals with the system: stacks, threads, unwinding, the collector and callbacks."
Object subclass: Tour [
    deep: count [ ^(self deep: count + 1) + 1 ]

    sorted [
        | numbers compare |
        numbers := #[3 1 2] copy.
        compare := FFICallback signature: #(int (uint8 *a, uint8 *b)) block: [:a :b | (a uint8AtOffset: 0) - (b uint8AtOffset: 0)].
        self ffiCall: #(void qsort(void *numbers, size_t 3, size_t 1, FFICallback compare)) library: LibC.
        ^numbers
    ]

    churn [
        | kept |
        kept := Dictionary new.
        1 to: 20000 do: [:each | kept at: each \\ 1000 put: each printString , (each / 7.0) printString].
        ^kept size
    ]
]

| tour worker |
tour := Tour new.
worker := [tour churn] fork.
tour churn printNl.
worker join printNl.
Smalltalk garbageCollect.
([[1 / 0] ensure: ['unwound' displayNl]] on: ZeroDivide do: [:error | error return: 30 factorial]) printNl.
([tour deep: 0] on: StackOverflow do: [:overflow | #overflow]) printNl.
Smalltalk arguments do: [:file |
    tour sorted printNl.
    Stdio stderr show: file asFileReference contents]
