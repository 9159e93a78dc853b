"Protocol that programs from Squeak and Cuis use, and Pharo lacks."
| set path count case |
{#(1 2 3) take: 2. #(1 2) take: 5. 'abc' any: 2. (#(1 2 3) asSet take: 2) size. #(3 1 2) minMax} print.
{#(1 2 3) product: #squared. #() average: #abs ifEmpty: [0]. #(1 -1) asSet collect: #abs andFold: [:a :b | a + b]} print.
{(#(1 2 3) histogramOf: #odd) occurrencesOf: true. #() ifNotEmptyDo: [:all | 1] ifEmpty: [2]. #(1 'b' $c) join} print.
{#(1 2 3) penultimate. #(1 2 3) antepenultimate. #() lastIfEmpty: [0]. #(5) at: 1 ifPresent: [:it | it + 1] ifAbsent: [0]} print.
{('aaab' indicesOfSubCollection: 'aa') asArray. 'abab' lastIndexOf: $b startingAt: 3. #(1 2 1) withoutDuplicates} print.
{#(1 2) with: #(2 2) allSatisfy: [:a :b | a < b]. #(1 2) with: #(2 2) anySatisfy: [:a :b | a < b]} print.
(String streamContents: [:out |
    #(1 2 3 4) groupsDo: [:a :b | out print: a + b].
    'ab' withIndexDo: [:each :index | out nextPut: each; print: index] separatedBy: [out space].
    'c,d' splitBy: ',' do: [:each | out nextPutAll: each].
    'e f' findTokens: ' ' do: [:each | out nextPutAll: each].
    out newLineTab; print: 2 / 3 maxDecimalPlaces: 2]) print.
set := Set new.
{set ifAbsentAdd: 1. set ifAbsentAdd: 1. {#b -> 1. #a -> 2} asDictionary keysInOrder. (Matrix identity: 2) asArray} print.

{1 <=> 2. 2 <=> 2. 'b' <=> 'a'. 5 clampHigh: 3. 5 clampLow: 7. 2 inRangeOf: 3 and: 1} print.
{7 div: 2. -7 div: 2. 7 div: -2. -7 div: -2. -7 mod: 2. 7 mod: -2. 0 to: 1 count: 3. 27 sqrtRem. 11 asHexDigit} print.
(#(1.5 100 0.999) collect: [:each | each printShowingMaxDecimalPlaces: 2]) print.
{1.5 printStringFractionDigits: 2. (2 @ 3) area. (1 @ 2) translatedBy: 1 @ 1. (0 @ 0 corner: 1 @ 2) scaledBy: 2} print.
{true and: [true] and: [true] and: [true] and: [false]. false or: [false] or: [false] or: [false] or: [true]} print.

{'owl' withArticle. ' a b ' withoutSeparators. ' a b ' firstNonSeparator. ' a b ' lastNonSeparator. 'a b' findTokens asArray} print.
{String fromUtf8Bytes: 'é' asUtf8Bytes. String newLineString = String lf. 'abc' readStream take: 2. #(1) readStream take: 2} print.

path := FileSystem memory / 'notes.txt'.
FileStream fileNamed: path do: [:out | out nextPutAll: 'one'; newLine; nextPutAll: 'two'].
(FileStream fileNamed: path do: [:in | in nextLine]) print.
([FileStream newFileNamed: path] on: FileException do: [:error | error class]) print.
path fileContents: 'a'; appendContents: 'b'.
{path fileContents. (StandardFileStream readOnlyFileNamed: path) upToEnd} print.

count := 0.
case := TestCase new.
({[case assert: [count := 2] changes: [count] by: 2].
    [case assert: [count := 3] changes: [count] from: 2 to: 4].
    [case assert: [count := 3] changes: [count]].
    [case assert: [count := 3] doesNotChange: [count]].
    [case assert: 1.0 isNotCloseTo: 1.0]}
    collect: [:each | [each value. #passed] on: TestFailure do: [:failure | #failed]]) print.

"Cuis's tests of kind, its searches, and Squeak's way to append a number or Character."
{#(1) is: #Array. #(1) is: #Collection. 1 is: #Number. 1 is: #Fraction. 'n = ' , 3 , $.. UnicodeString writeStream contents} print.
{#(1 2 3) firstAvailable: 5. #(1 2 3) lastAvailable: 2. #(1) penultimateIfAbsent: [0]. #(1 3 4) copy insert: 2 shiftingRightAt: 2} print.
(#(0 3 4 9) collect: [:bound | {#(1 3 3 5) quickFindFirst: [:each | each >= bound]. #(1 3 3 5) quickFindLast: [:each | each <= bound]}]) print.
('a;b' readStream in: [:in | (1 to: 2) collect: [:each | in upTo: $; delimiterIsTerminator: true]]) print.
{1.0 floatsAwayFrom: 1.0 successor. 0.0 successor floatsAwayFrom: 0.0 predecessor. 0.1 + 0.2 isWithin: 1 floatsFrom: 0.3} print.
(ByteArray streamContents: [:out | out nextUint16Put: 258 bigEndian: false; nextInt16Put: -2 bigEndian: true]) print.

"Named events."
Object new in: [:source | | log |
    log := OrderedCollection new.
    source when: #rang send: #add: to: log; when: #rang send: #add: to: log; when: #shut send: #add: to: log with: 0.
    source when: #shut evaluate: [log add: #block].
    source triggerEvent: #rang with: 7; triggerEvent: #shut; removeActionsWithReceiver: log; triggerEvent: #rang with: 8.
    {log. source hasActionForEvent: #rang. source hasActionForEvent: #shut} print].
{'ab' padded: #center to: 5 with: $.. (0 @ 0 corner: 4 @ 2) rightHalf. -1.0 nextTowardsZero > -1. 2.5 roundedHAFZ. -0.0 nextAwayFromZero < 0} print.
