"Does a known amount of work, and then ends in the way that its argument names."

Trait named: TNamed [
    label [ ^self class name ]
]

Object subclass: Tally uses: TNamed [
    | total |
    initialize [ total := 0 ]
    total [ ^total ]
    add: n [
        n odd ifTrue: [^self].
        total := total + n
    ]
    unused [ ^42 ]
    overflow: n [ ^n * n ]
]

| done |
done := Semaphore new.
1 to: 4 do: [:process |
    [| tally |
    tally := Tally new.
    1 to: 50000 do: [:i | tally add: i \\ 10].
    tally label.
    done signal] fork].
4 timesRepeat: [done wait].
(Tally new overflow: SmallInteger maxVal) class printNl.
Smalltalk arguments first = 'exit' ifTrue: [Smalltalk exit: 3].
Smalltalk arguments first = 'error' ifTrue: [1 / 0]
