"Shares a fixed amount of work among some processes. Arguments: compute or allocate, and the number of processes."
Object subclass: Work [
    compute [
        | seed |
        seed := 1.
        100000000 timesRepeat: [seed := seed * 997 + 1 \\ 1000003].
        ^seed
    ]
    allocate [
        | total |
        total := 0.
        800000 timesRepeat: [total := total + (Tree depth: 6) size].
        ^total
    ]
]

| job count |
job := Smalltalk arguments first = 'compute' ifTrue: [[Work new compute]] ifFalse: [[Work new allocate]].
count := Smalltalk arguments last asInteger.
(((1 to: count) collect: [:each | [(1 to: 2 // count) sum: [:turn | job value]] fork]) sum: [:each | each join]) printNl.
