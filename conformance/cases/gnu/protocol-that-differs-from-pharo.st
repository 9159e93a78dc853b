"Messages that both dialects have, to which GNU Smalltalk gives other answers, and some that only it has."
{#(1 2 3) copyFrom: 2. 'hello' copyFrom: 6. Dictionary new keyAtValue: 1. #(1 2) with: 'ab' with: #(x y)} printNl.
{'a' < 'B'. 'a' >= 'A'. 'ab' > 'A'. #('b' 'C' 'a') asSortedCollection asArray. 'a b' substrings. 'a,b' subStrings: $,} printNl.
{16 sqrt. (1/4) sqrt. 4 raisedTo: 1/2. -1 sqrt. -1 ln. 2 arcSin. 'x' asNumber. '' asNumber. '-2.5kg' asNumber. '1e1' asNumber. '2eggs' asNumber} printNl.
{$- * 3. $F isDigit: 16. $G isDigit: 16. #(#(1) #() #(2 3)) join. (DirectedMessage receiver: 3 selector: #+ argument: 4) send} printNl.

"A Date's week starts on Monday."
sunday := Date newDay: 25 monthIndex: 12 year: 2011.
{sunday dayOfWeek. sunday dayOfWeekAbbreviation. Date nameOfDay: 1. Date dayOfWeek: #Sunday. sunday previous: #Friday} printNl.

"A Rectangle changes in place."
(Rectangle new left: 1; top: 2; width: 10; bottom: 5; yourself) printNl.

"Each match is found in the whole text, and no empty one just after another."
{'baac' replacingAllRegex: 'a*' with: '-'. 'abb' replacingAllRegex: '\Bb' with: '-'. 'a1a2' replacingAllRegex: '(?<=a)(\d)' with: '<%1>'} printNl.
{' a b ' tokenize: ' '. '' tokenize: ' '. ('aa' searchRegex: '^a' startingAt: 2) matched. 'abab' indexOfRegex: (Regex fromString: 'b') startingAt: 3} printNl.

"Streams keep the kind of their elements, and read a line only when it is needed."
text := ('one' , (String with: Character nl) , 'two') readStream.
{text lines next. text position. ('a1b' readStream select: [:each | each isLetter]) contents. 'a,b,' readStream splitAt: $,} printNl.

"A program's own numbers mix with the others by generality."
Number subclass: Modular [
    | residue |
    Modular class >> of: anInteger [ ^self new setResidue: anInteger \\ 7 ]
    setResidue: anInteger [ residue := anInteger ]
    residue [ ^residue ]
    generality [ ^1000 ]
    coerce: aNumber [ ^Modular of: aNumber truncated ]
    - other [ ^other generality = self generality ifTrue: [Modular of: residue - other residue] ifFalse: [self retryDifferenceCoercing: other] ]
    < other [ ^other generality = self generality ifTrue: [residue < other residue] ifFalse: [self retryRelationalOp: #< coercing: other] ]
    printOn: aStream [ aStream print: residue; nextPutAll: ' mod 7' ]
]
{(Modular of: 3) - 5. 5 - (Modular of: 3). 1.5 - (Modular of: 3). 8 < (Modular of: 3). (1/2) + 1. 0.5 + 1} printNl.

PackageLoader fileInPackage: 'Complex'.
z := 3 + 4 i.
{z. z abs. z * z conjugate. 1 / z. 0.5 - z. 1 i * 1 i. z ** 2. z = (3 + 4 i). 3 = z. 1 < z. z negated. (z sqrt - (2 + 1 i)) abs < 1e-9} printNl.
{'12.5' isNumeric. '1e3' isNumeric. 'SMALL' ~ '(?i)small'} printNl.

"The rest of the library is not misled by the dialect."
PackageLoader fileInPackage: 'Digest'.
{JSON toString: {1.0d100. 1/2}. Color named: 'red'. MD5 hexDigestOf: 'abc'. (stdout bufferSize: 4096) class == stdout class} printNl.
([SystemExceptions.WrongMessageSent signalOn: #new useInstead: #new:] on: Error do: [:e | e messageText]) displayNl.

"A stream's subclass may use ptr, the index of the next element, and endPtr."
ReadStream subclass: Halving [
    dropLastHalf [ endPtr := endPtr // 2 ]
    hop [ ptr := ptr + 1. ^collection at: ptr ]
]
((Halving on: 'abcdefgh') dropLastHalf; hop; upToEnd) printNl.
#(1 1 2) asRunArray objectsAndRunLengthsDo: [:each :length | (each -> length) printNl].

"Handlers that are given together do not handle one another."
([[1 / 0] on: ZeroDivide do: [:e | Warning new signal] on: Warning do: [:e | #beside]] on: Warning do: [:e | #outside]) printNl.
