"Large integers: digits of pi by Machin's formula, a modular power, and the digits of a Fibonacci number."
| arccot pi modulus power a b |
arccot := [:x :unit | | term sum n |
    sum := term := unit // x.
    n := 1.
    [term = 0] whileFalse: [
        term := term // (x * x).
        n := n + 2.
        sum := n \\ 4 = 1 ifTrue: [sum + (term // n)] ifFalse: [sum - (term // n)]].
    sum].
pi := 16 * (arccot value: 5 value: (10 raisedTo: 15000)) - (4 * (arccot value: 239 value: (10 raisedTo: 15000))).

modulus := (2 raisedTo: 1279) - 1.
power := 3.
60000 timesRepeat: [power := power * power + 1 \\ modulus].

a := 0.
b := 1.
60000 timesRepeat: [| next | next := a + b. a := b. b := next].

(pi + power \\ 1000003 + (a printString occurrencesOf: $7)) printNl
