"The programs' random numbers: a Lehmer generator whose arithmetic stays within 31 bits, the same in each language."
Object subclass: Dice [
    | seed |
    initialize [ seed := 20240229 ]
    below: limit [
        seed := seed \\ 63886 * 16807 - (seed // 63886 * 9787).
        seed < 0 ifTrue: [seed := seed + 1073741789].
        ^seed \\ limit
    ]
]
