"Floats in plain Arrays: the steps of a Markov chain, by matrix products."
Object subclass: SquareMatrix [
    | rows |
    rows: anArray [ rows := anArray ]
    columns [ ^(1 to: rows size) collect: [:index | rows collect: [:row | row at: index]] ]
    * other [
        | columns |
        columns := other columns.
        ^SquareMatrix new rows: (rows collect: [:row | columns collect: [:column | self dot: row with: column]])
    ]
    dot: row with: column [
        | sum |
        sum := 0.0.
        row with: column do: [:a :b | sum := sum + (a * b)].
        ^sum
    ]
    trace [ ^(1 to: rows size) inject: 0.0 into: [:sum :index | sum + ((rows at: index) at: index)] ]
]

| dice step power total |
dice := Dice new.
step := SquareMatrix new rows: ((1 to: 120) collect: [:row | | weights sum |
    weights := (1 to: 120) collect: [:column | (dice below: 1000) asFloat].
    sum := weights sum.
    weights collect: [:each | each / sum]]).
power := step.
total := 0.0.
75 timesRepeat: [
    power := power * step.
    total := total + power trace].
(total * 1.0e6) truncated printNl
