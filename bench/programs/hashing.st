"Hashed collections of integers: a Dictionary with scattered keys, then one with dense keys, and a Set that churns."
| dice checksum |
dice := Dice new.
checksum := 0.
8 timesRepeat: [| totals squares live |
    totals := Dictionary new.
    1 to: 300000 do: [:index | | key |
        key := (dice below: 50000) * 4099.
        totals at: key put: (totals at: key ifAbsent: [0]) + 1].
    squares := Dictionary new.
    1 to: 100000 do: [:key | squares at: key put: key \\ 1000 * (key \\ 1000)].
    totals keysAndValuesDo: [:key :count |
        checksum := checksum + (count * (squares at: key \\ 200000 ifAbsent: [1])) \\ 1000003].
    live := Set new.
    300000 timesRepeat: [| element |
        element := (dice below: 20000) * 64.
        (live includes: element) ifTrue: [live remove: element] ifFalse: [live add: element]].
    checksum := checksum + live size].
checksum printNl
