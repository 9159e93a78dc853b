"Streams and text: prints a table as comma-separated lines, and reads it back."
| dice names checksum |
dice := Dice new.
names := #('bolt' 'washer' 'bracket' 'hinge' 'spring washer' 'nut').
checksum := 0.
100 timesRepeat: [| table input |
    table := String streamContents: [:output |
        1 to: 5000 do: [:id |
            output
                print: id; nextPut: $,;
                nextPutAll: (names at: (dice below: 6) + 1); nextPut: $,;
                print: (dice below: 100000); lf]].
    input := table readStream.
    [input atEnd] whileFalse: [| id name price |
        id := (input upTo: $,) asInteger.
        name := input upTo: $,.
        price := (input upTo: Character lf) asInteger.
        checksum := checksum + id + ((name endsWith: 'washer') ifTrue: [price] ifFalse: [name size]) \\ 1000003]].
checksum printNl
