"Answers each line of standard input with one of its own. A line is a selector and two operands: Integers in decimal,
 which the selectors that start with `float` take as the bits of a Float."
Object subclass: Calculator [
    answer: selector with: first with: second [
        | a b |
        selector = 'floatRead' ifTrue: [^first asNumber asIEEE64BitWord].
        a := first asNumber.
        b := second asNumber.
        selector = 'floatPrint' ifTrue: [^Float fromIEEE64Bit: a].
        selector = 'floatTruncated' ifTrue: [^(Float fromIEEE64Bit: a) truncated].
        selector = 'floatOrder' ifTrue: [^self orderOf: (Float fromIEEE64Bit: a) and: b].
        selector = 'order' ifTrue: [^self orderOf: a and: b].
        selector = 'ratio' ifTrue: [^(a / b) asFloat asIEEE64BitWord].
        selector = 'radix' ifTrue: [^a printStringBase: b].
        ^self check: (self apply: selector to: a with: b)
    ]

    apply: selector to: a with: b [
        selector = '+' ifTrue: [^a + b].
        selector = '-' ifTrue: [^a - b].
        selector = '*' ifTrue: [^a * b].
        selector = '//' ifTrue: [^a // b].
        selector = '\\' ifTrue: [^a \\ b].
        selector = 'quo:' ifTrue: [^a quo: b].
        selector = 'rem:' ifTrue: [^a rem: b].
        selector = 'gcd:' ifTrue: [^a gcd: b].
        selector = 'bitAnd:' ifTrue: [^a bitAnd: b].
        selector = 'bitOr:' ifTrue: [^a bitOr: b].
        selector = 'bitXor:' ifTrue: [^a bitXor: b].
        selector = 'bitShift:' ifTrue: [^a bitShift: b].
        selector = 'sqrtFloor' ifTrue: [^a sqrtFloor].
        selector = 'highBit' ifTrue: [^a highBit].
        ^self error: 'unknown selector'
    ]

    check: anInteger [
        ^anInteger isLarge = (anInteger between: SmallInteger minVal and: SmallInteger maxVal)
            ifTrue: ['of the wrong class']
            ifFalse: [anInteger]
    ]

    orderOf: a and: b [
        | answers |
        answers := {a < b. a <= b. a = b. a >= b. a > b}.
        answers = {b > a. b >= a. b = a. b <= a. b < a} ifFalse: [^'asymmetric'].
        (a = b and: [a hash ~= b hash]) ifTrue: [^'equal, with different hashes'].
        ^(#((true true false false false) (false true true true false) (false false false true true)) indexOf: answers) - 2
    ]
]

| calculator |
calculator := Calculator new.
[Stdio stdin atEnd] whileFalse: [
    | words |
    words := Stdio stdin nextLine substrings: ' '.
    (calculator answer: words first with: words second with: words third) displayNl]
