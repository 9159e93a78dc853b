"Powers, roots, logarithms, rounding and number theory; exact where the answer can be."
{2 raisedTo: 10. 2 raisedTo: -2. (2/3) raisedTo: -2. 2.0 raisedTo: 3. 4 raisedTo: 0.5. 8 raisedTo: 2/3.
    -8 raisedTo: 1/3} printNl.
{16 sqrt. (9/4) sqrt. 2 sqrt. (10 raisedTo: 40) sqrt. 27 nthRoot: 3. 27.0 nthRoot: 3. 99 sqrtFloor} printNl.
{1000 log. 1024 log: 2. (10 raisedTo: 400) log rounded. 999 floorLog: 10. 1000 floorLog: 10.
    (1/1000) floorLog: 10} printNl.
{90 degreeSin. 180 degreeCos. 90 degreeCos. (1 arcTan: 1) = (Float pi / 4). 180 degreesToRadians = Float pi} printNl.
{3.14159 round: 2. 2.675 round: 2. 17 roundTo: 5. 17 roundUpTo: 5. 17 roundDownTo: 5.
    0.49999999999999994 rounded} printNl.
{0.1 + 0.2 closeTo: 0.3. 1 closeTo: 1.1. 100 closeTo: 101 precision: 0.02. 5 sign: -1. -0.5 sign} printNl.
{1.0 closeTo: 200 factorial. Float infinity degreeSin isNaN. (3/8) asLargerPowerOfTwo} printNl.
{0.75 asFraction. 0.1 asMinimalDecimalFraction. 0.333333333333 asApproximateFraction.
    Float pi asApproximateFractionAtOrder: 1} printNl.
(0.1 asExactFraction) printNl.
{8.0 exponent. 12.0 significand. 1.0 ulp = Float epsilon. 1.0 successor. 1.0 predecessor. 0.0 successor} printNl.
{1.5 asIEEE32BitWord hex. 1.5 asIEEE64BitWord hex. Float fromIEEE32Bit: 16rC0200000} printNl.
{0 factorial. 20 factorial. 52 take: 5. 12 lcm: -18. 4 raisedTo: 13 modulo: 497. 3 reciprocalModulo: 11} printNl.
(Integer primesUpTo: 30) printNl.
({1. 2. 1849. 7919. 3215031751. (2 raisedTo: 61) - 1. (2 raisedTo: 67) - 1} collect: [:each | each isPrime]) printNl.
{40 lowBit. 255 bitCount. 5 bitAt: 2 put: 1. 6 bitReverse: 4. 1000 asLargerPowerOfTwo. 258 asByteArray} printNl.
