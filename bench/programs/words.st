"Strings as keys: splits a text into words, folds their case and counts them."
| dice vocabulary text checksum |
dice := Dice new.
vocabulary := (1 to: 20000) collect: [:index |
    String streamContents: [:word |
        (dice below: 8) + 2 timesRepeat: [word nextPut: ('etaoinshrdluETAO' at: (dice below: 16) + 1)]]].
text := String streamContents: [:stream |
    100000 timesRepeat: [stream nextPutAll: (vocabulary at: (dice below: (dice below: 20000) + 1) + 1); space]].
checksum := 0.
30 timesRepeat: [| counts |
    counts := Dictionary new.
    (text substrings: ' ') do: [:each | | word |
        word := each asLowercase.
        counts at: word put: (counts at: word ifAbsent: [0]) + 1].
    counts keysAndValuesDo: [:word :count | checksum := checksum + (word size * count * count) \\ 1000003]].
checksum printNl
