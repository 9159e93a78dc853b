"Protocol that libraries written for Pharo count on, and the ways in which their subclasses lean on it."
Bag subclass: TallyBag [
    TallyBag class >> contentsClass [ ^Tallies ]
]
Object subclass: Tallies [
    | table |
    Tallies class >> new: size [ ^self new ]
    initialize [ table := Dictionary new ]
    at: key ifAbsent: aBlock [ ^table at: key ifAbsent: aBlock ]
    at: key put: value [ ^table at: key put: value ]
]
Dictionary subclass: Doubling [
    do: aBlock [ self valuesDo: [:each | aBlock value: 2 * each] ]
    asArray [ ^#(none) ]
]
OrderedDictionary subclass: Series [
    | name |
    initialize: size [ super initialize: size. name := #unnamed ]
    name [ ^name ]
    name: aSymbol [ name := aSymbol ]
    rekey: keys [
        dictionary := self dictionaryClass newFromKeys: keys andValues: self values.
        ^orderedKeys := keys
    ]
    firstKey [ ^orderedKeys first ]
]
OrderedCollection subclass: Deck [
    drawSecond [ ^self removeIndex: firstIndex + 1 ]
]
Object subclass: Half [
    adaptToInteger: anInteger andSend: selector [ ^anInteger perform: selector with: 1/2 ]
]
Object subclass: Rank [
    threeWayCompareTo: other [ ^1 ]
]
| series all stream |
all := [:action | Array streamContents: [:out | action value: out]].

{#(1 2) asSet = #(2 1) asIdentitySet. #(1) asIdentitySet = #(2) asSet. #(1 1) asBag = (IdentityBag withAll: #(1 1))} printNl.
{#(1 1) asBag = #(1) asBag. #(1) asBag = #(1 2) asBag. (IdentityBag with: 1) asSet class. 1 asLink = 1 asLink} printNl.
(TallyBag new add: 7; add: 7 withOccurrences: 2; occurrencesOf: 7) printNl.
(Doubling new at: 1 put: 4; values) printNl.
({#a -> 1. #b -> 2} asDictionary difference: #(1)) printNl.
({#a -> -1} asDictionary) storeString displayNl.
series := Series new name: #ages; at: 1 put: 30; at: 2 put: 40; yourself.
{series rekey: #(z a). series associations. series firstKey. series name. series identityIndexOfKey: #a} printNl.
((Deck withAll: #(1 2 3)) addFirst: 0; drawSecond; yourself) printNl.

{#(4 1 3 2) asSortedCollection median. #(3 1 2) median. #(5) stdev. #() max: #abs. #(-3 2) min: #abs} printNl.
(#(2 1) asSortedCollection flatCollect: [:each | {each. 0}]) printNl.
{#(1 + 3 * 5) reduce: [:a :operator :b | a perform: operator with: b]. #(1 5 2) reduce: #max:} printNl.
([#(1 2) reduce: [:a :b :c | a]] on: SizeMismatch do: [:error | #leftOver]) printNl.
(#(1 3 4 6 7) groupByRuns: #even) printNl.
{'aabccc' piecesCutWhere: [:a :b | a ~= b]. #() piecesCutWhere: [:a :b | true]} printNl.
(#(1 2 3 4 5) groupsOf: 2 atATimeCollect: #sum) printNl.
(all value: [:out | #(1 2) paddedWith: #(3) do: [:a :b | out nextPut: a -> b]]) printNl.
(all value: [:out | #(1 2) allPairsDo: [:a :b | out nextPut: a @ b]]) printNl.
(all value: [:out | 'ab' permutationsWithRepetitionsDo: [:each | out nextPut: (String withAll: each)]]) printNl.
(#(1 5) findBinary: [:each | 3 - each] ifNone: [:below :above | below -> above]) printNl.
{#(1 2) @ #(3 4). Array with: 0 withAll: (1 to: 2). Set <- #(1 1). 'a,b;c' lastIndexOfAnyOf: ',;' startingAt: 3 ifAbsent: []} printNl.
{#(true false) sorted: #yourself ascending. SortFunction default collate: Rank new with: nil} printNl.
(#('bb' 'a' 'ccc') sorted: (#size collatedBy: [:a :b | b - a])) printNl.

stream := 'abcdef' readStream.
{stream setFrom: 2 to: 4; upToEnd. stream pushBack: 'cd'; upToPosition: 3. stream positionOfSubCollection: 'x' ifAbsent: [#no]} printNl.
(String streamContents: [:out | out ensureEndsWith: $.; << 'a  '; ensureNoSpace; ensureEndsWith: $.; padTo: 4 put: $_]) printNl.
stream := (ByteArray streamContents: [:out | out uint24: 65536; boolean: true; string: 'é']) printNl readStream.
{stream uint24. stream boolean. stream string. NullStream new nextPut: 1; skip: 2; position} printNl.

{'(a(b))c' findClosing: $) startingAt: 1. '((' findClosing: $) startingAt: 1. 'v12' stemAndNumericSuffix. 'abc' howManyMatch: 'xbc'} printNl.
{'a\b\c' withCRs lineNumberCorrespondingToIndex: 3. 'a\bb\c' withCRs lineCorrespondingToIndex: 4. '.rc' withoutPeriodSuffix} printNl.
{'a' includesSubstring: '' caseSensitive: true. 'aaa' allRangesOfSubstring: 'aa'. 'f0g' asArray collect: #hexDigitValue} printNl.
{'a,"b,""c",,' findTokens: $, escapedBy: $". 'aURLFor' splitCamelCase. (String loremIpsum: 1000) size} printNl.
{(3 nthRootRounded: 2). (2 nthRootRounded: 2). (-20 nthRootRounded: 3). Float infinity exponent. 10 beBetween: 20 and: 5} printNl.
{3s1 - Half new. 2.5s1 adaptToFraction: 1/2 andSend: #-. 1002003 asWords. DateAndTime readFromString: '2031-07-19T00:00:00Z'} printNl.

"Less common protocol."
{#(1 2 1) copyWithoutDuplicates. #(1 2) asNewArray. ({#a -> 1} asDictionary bindingOf: #a) value. 5 clampLow: 1 high: 3} printNl.
(Array streamContents: [:out |
    'ab' asDigitsToPower: 2 do: [:each | out nextPut: (String withAll: each)].
    #(1 2) permutationsWithRepetitionsOfSize: 1 do: [:each | out nextPut: each copy].
    {#a -> 1} asDictionary bindingsDo: [:each | out nextPut: each key]]) printNl.
((Message selector: #+ argument: 1) in: [:message | {message sends: #+. (message asSendTo: 2) value}]) printNl.
{-3 perform: #abs orSendTo: nil. 3 perform: #asUppercase orSendTo: 'a'. Object isClassOrTrait. 3 isMorph} printNl.
{-30 asSmallPositiveDegrees. Float fromIEEE64BitWord: 16r4000000000000000. 1.1 basicAt: 1. 1.1 basicAt: 2} printNl.
{'Point' asClassIfAbsent: [nil]. 'Nowhere' asClassIfAbsent: [nil]. 'Point' asClassIfPresent: [:class | class name]} printNl.
('abc' readStream in: [:input | input next. {input contentsOfEntireFile. input setToStart; next}]) printNl.
{(Character value: 7) isControlOther. (Character value: 16rAD) isFormatOther. (Character value: 16rE000) isPrivateOther} printNl.
({[DomainError signalFrom: 1 to: 2]. [[false] assertWithDescription: 'no']. [Halt if: true]. [Exit signalFailure: 'bad']}
    collect: [:each | each on: Exception do: [:exception | exception class]]) printNl.
{(1 @ 2) copySameFrom: 3 @ 4; yourself. Rectangle new setPoint: 3 @ 0 point: 1 @ 2. ' a ' trimLineSpaces} printNl.
((TextStream on: Text new) in: [:out |
    out nextPut: $a; withAttribute: TextEmphasis bold do: [out nextPutAll: 'b']; nextPutAll: 'cdefghijklmnopqrstuvwxyz'.
    (1 to: 3) collect: [:index | (out contents attributesAt: index) size]]) printNl.

"A RunArray splits and joins its runs."
(RunArray new: 5 withAll: $a) in: [:runs |
    runs at: 3 put: $b; addFirst: $a; add: $c withOccurrences: 2.
    {runs runs. runs values. runs runLengthAt: 2. (runs copyFrom: 3 to: 5) asArray. runs reversed runs} printNl.
    runs at: 4 put: $a; removeLast; removeFirst.
    {runs runs. runs = ('aaaaac' as: RunArray). [runs at: 7 put: $a] on: SubscriptOutOfBounds do: [:e | #refused]} printNl].
{(1 to: 3) reversed. #(2 1) asSortedCollection reversed. #(9 - 4 - 1) reduceRight: [:a :sign :b | a perform: sign with: b]} printNl.
{'ab' permutationsWithRepetitionsOfSize: 2. #(1 2 3) atRandomWeighting: [:each | (each = 2) asBit]} printNl.
{(WriteStream with: 'abcd' from: 2 to: 3) nextPut: $x; contents. (ReadWriteStream on: 'abcd' copy from: 2 to: 3) upToEnd} printNl.
{0 @ 0 to: 4 @ 4 intersects: 0 @ 4 to: 4 @ 0. 0 @ 0 to: 1 @ 1 intersects: 2 @ 2 to: 3 @ 3. 1 @ 1 insideTriangle: 0 @ 0 with: 4 @ 0 with: 0 @ 4.
    9 @ 1 nearestPointOnLineFrom: 0 @ 0 to: 4 @ 0. 1536 humanReadableByteSizeString. 1536 humanReadableSISizeString} printNl.
