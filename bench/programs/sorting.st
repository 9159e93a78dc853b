"Stable sorting with blocks: integers, and then objects by two keys."
Object subclass: Runner [
    | age seconds |
    age: years seconds: time [ age := years. seconds := time ]
    age [ ^age ]
    seconds [ ^seconds ]
]

| dice checksum |
dice := Dice new.
checksum := 0.
20 timesRepeat: [| numbers runners |
    numbers := (1 to: 50000) collect: [:index | dice below: 1000000].
    numbers sort.
    numbers do: [:each | checksum := checksum * 31 + each \\ 1000003].
    runners := (1 to: 30000) collect: [:index | Runner new age: (dice below: 60) seconds: (dice below: 10000)].
    runners sort: [:a :b | a age = b age ifTrue: [a seconds >= b seconds] ifFalse: [a age < b age]].
    runners do: [:each | checksum := checksum * 31 + each seconds \\ 1000003]].
checksum printNl
