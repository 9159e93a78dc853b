"A seed fixes the sequence, and every value stays in its range."
| random |
random := Random seed: 1.
9999 timesRepeat: [random next].
"Park and Miller give this state as the test of a correct implementation."
((random next * 2147483647) rounded) printNl.
(((Random seed: 42) next: 5) = ((Random seed: 42) next: 5)) printNl.
(((1 to: 200) collect: [:each | random nextInteger: 6]) asSet sorted) printNl.
(((1 to: 200) collect: [:each | random nextIntegerBetween: -1 and: 1]) asSet sorted) printNl.
(((1 to: 20) collect: [:each | random nextInteger: (2 raisedTo: 100)]) max highBit) printNl.
((1 to: 50) allSatisfy: [:each | each atRandom between: 1 and: each]) printNl.
((Random seed: 0) next > 0) printNl.
