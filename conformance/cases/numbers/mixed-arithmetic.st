"Each kind of number meets each other, and other objects join in through adaptToNumber:andSend:."
Object subclass: Metres [
    adaptToNumber: aNumber andSend: selector [ ^{aNumber. selector} ]
]
| big |
big := 2 raisedTo: 70.
{1 + (1/2). (1/2) + 1. (1/2) + (1/2). (1/6) + (1/3). (1/2) - (1/2)} printNl.
{(2/3) * (3/4). (2/3) / (-4/9). 3 / (3/4). (3/4) * 0. (-2/3) reciprocal} printNl.
{(1/2) + 0.25. 0.25 + (1/2). big * 0.5 = (big / 2). 1.5 - 1. 1 / 4.0} printNl.
{(7/2) // 1. (7/2) \\ 1. (-7/2) quo: 2. (-7/2) rem: 2. 7 // (2/3). 7 \\ 2.5} printNl.
{(7/2) floor. (-7/2) floor. (7/2) ceiling. (7/2) rounded. (-7/2) rounded. (1/3) rounded} printNl.
{1.25s2 + 1. 1 - 1.25s2. 1.5s1 * 1.5s1. (1/4) + 0.5s2. 1.5s1 + 0.5. 1.0s2 / 4} printNl.
((1.0s2 / 3) * 3) printNl.
((2/3) asScaledDecimal: 4) printNl.
{1.5s1 = (3/2). (3/2) = 1.5s1. 1.5 = 1.5s2. 2 = 2.0s1. 1 < 1.5s1. 1.5s1 < 2.0} printNl.
{(1/3) = (1/3) asFloat. (1/10) < 0.1. 0.1 > (1/10). (1/2) = 0.5. (1/2) < Float infinity} printNl.
{(1/2) < Float nan. Float nan >= big. big = Float nan. big ~= Float nan. 1 = nil. 1.0 = 'a'} printNl.
{3 hash = 3.0 hash. (1/2) hash = 0.5 hash. big hash = big asFloat hash. 0.5s1 hash = 0.5 hash.
    0.0 hash = 0.0 negated hash} printNl.
((Set withAll: {1. 1.0. 1.0s2. 3/4. 0.75. big. big asFloat. -5. -5.0}) size) printNl.
{3 + Metres new. 2.5 * Metres new. (1/2) < Metres new. big // Metres new} printNl.
{10 - #(1 2). 1.5 * #(2 4)} printNl.
{2 * (1 @ 2). 1.0 / (2 @ 4). 0 < (1 @ 2)} printNl.

"A program's own kind of Number meets Floats through asFloat, and may be an exponent or a special Fraction."
Number subclass: Two [
    asFloat [ ^2.0 ]
    * aNumber [ ^2 * aNumber ]
]
Fraction subclass: Ratio [
    setNumerator: top denominator: bottom [ numerator := top. denominator := bottom ]
]
{1.5 + Two new. (3 raisedTo: Two new) rounded. (Ratio numerator: #miles denominator: #hour) denominator} printNl.
{12 beBetween: 1 and: 6. 360 primeFactors. 2r10100 anyBitOfMagnitudeFrom: 1 to: 2. -2r10100 anyBitOfMagnitudeFrom: 2 to: 3} printNl.
{1 literalEqual: 1.0. 1.5 isKindOf: SmallFloat64. (1 @ 2) closeTo: 1.00001 @ 2. 3 threeWayCompareTo: 2} printNl.

"A comparison asks the argument by the receiver's kind, and apart from arithmetic, which may round."
Number subclass: Asked [
    adaptToInteger: anInteger andCompare: selector [ ^#integer -> selector ]
    adaptToFraction: aFraction andCompare: selector [ ^#fraction -> selector ]
    adaptToFloat: aFloat andCompare: selector [ ^#float -> selector ]
]
{1 < Asked new. big >= Asked new. (1/2) = Asked new. 0.5s1 > Asked new. 0.5 <= Asked new} printNl.
{Fraction numerator: 3.0 denominator: -4.0. [Fraction numerator: 1 denominator: 0.5] on: ZeroDivide do: [#zero]} printNl.
{10 \\ #(3 4). 10 \\ (3 @ -4). -7 rem: 2.5. 7 \\ (2/3). 7 \\ 2.5s1} printNl.

"A floor follows from truncated, whoever defines that."
Fraction subclass: Endless [ truncated [ ^self error: 'no end' ] ]
{(-7/2) floor. (Fraction numerator: -4 denominator: 2) floor. [(Endless numerator: 1 denominator: 2) floor] on: Error do: [#refused]} printNl.
