"Numbers become text, and text numbers."
{999999.0. 1.0e6. 0.0001. 0.00001. 0.0 negated. 123456789.125} printNl.
({Float nan. Float infinity} collect: [:each | each printString]) printNl.
{255 printString: 16. -255 hex. 5 storeStringBase: 2. 2.5 printString: 2. (1/16) printString: 16} printNl.
{7 printPaddedWith: $0 to: 3. -7 printPaddedWith: $0 to: 4. -7 printStringLength: 4. 1234 printStringPadded: 2} printNl.
{-1234567 asStringWithCommas. 123 asStringWithCommas. 1994 printStringRoman} printNl.
(1002345 asWords) printNl.
{2.5 printShowingDecimalPlaces: 3. (2/3) printShowingDecimalPlaces: 2. -0.05 printShowingDecimalPlaces: 1.
    9.999 printShowingDecimalPlaces: 2} printNl.
(#('42' '-42' '16rFF' '-2r101' '1e3' '1.5' '-1.5e-2' '2r1.1' '3.14s2' '12abc' '7.' '1e')
    collect: [:each | each asNumber]) printNl.
{'1e-2' asNumber. '1.0e400' asNumber isInfinite. '1.0e-99999999999' asNumber. 'NaN' asNumber isNaN.
    '-0.0' asNumber} printNl.
{Integer readFrom: 'ff' base: 16. Integer readFrom: '12.5'. Float readFrom: '3'.
    Number readFrom: 'x' ifFail: [nil]} printNl.
{Fraction readFrom: '6/-8'. (13/40) asScaledDecimal. 'at -2.5 m' squeezeOutNumber.
    1.5 printPaddedWith: $0 to: 2.2} printNl.
(#('1.5' '1.5x' '' '-') collect: [:each | NumberParser isNumber: each]) printNl.
([:stream | {Number readFrom: stream. stream upToEnd}] value: '12.e5' readStream) printNl.
((7 raisedTo: 3000) printString asNumber = (7 raisedTo: 3000)) printNl.
