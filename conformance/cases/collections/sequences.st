"Searching, copying, splitting and enumerating Arrays."
| a log |
a := #(5 3 8 3 9).
({a lastIndexOf: 3. a indexOf: 3 startingAt: 3. a indexOf: 7 ifAbsent: [-1]. a indexOfAnyOf: #(9 8)}) printNl.
({a atWrap: 0. a atWrap: 7. a atPin: 99. a atLast: 2. a middle}) printNl.
({a first: 2. a last: 2. a allButFirst: 3. a allButLast. a first: 0}) printNl.
({a copyUpTo: 3. a copyUpToLast: 3. a copyAfter: 3. a copyAfterLast: 3. a copyAfter: 0}) printNl.
({a copyWithoutIndex: 2. a copyWithFirst: 0. a copyWithoutAll: #(3 9). a atAll: #(5 1)}) printNl.
(#(1 1 1 2 1 1) copyReplaceAll: #(1 1) with: #(7)) printNl.
(a copyReplaceAll: #() with: #(7)) printNl.
({a beginsWith: #(5 3). a endsWith: #(3 9). a endsWith: #(0 5 3 8 3 9)}) printNl.
(a copy replaceFrom: 2 to: 5 with: a startingAt: 1; yourself) printNl.
(a copy in: [:copy | copy replaceFrom: 2 to: 5 with: copy startingAt: 1]) printNl.
(a , (Set with: 1)) printNl.
(a splitOn: 3) printNl.
(a splitOn: #(3 9)) printNl.
(a splitOn: [:each | each > 7]) printNl.
(#(0) join: #(#(1 2) 3)) printNl.
(a withIndexCollect: [:each :index | each * index]) printNl.
(a pairsCollect: [:x :y | x - y]) printNl.
(a overlappingPairsCollect: [:x :y | x - y]) printNl.
(a groupsOf: 2 atATimeCollect: [:x :y | x * y]) printNl.
(a groupByRuns: [:each | each odd]) printNl.
((a groupedBy: [:each | each even]) associations) printNl.
(a flatCollect: [:each | each > 7 ifTrue: [{each. each}] ifFalse: [#()]]) printNl.
(#(1 #(2 #('ab')) #()) flattened) printNl.
({a reduce: [:x :y | x - y]. a reduceRight: [:x :y | x - y]}) printNl.
({a detectMax: [:each | each \\ 5]. a detectMin: [:each | each \\ 4]. a detect: [:each | each even] ifFound: [:each | each + 1] ifNone: [0]}) printNl.
({a sum. a max. a min. a range. a median. a average * 5. a sum: [:each | each * 2]. #() sum}) printNl.
({a + 1. 10 - a. a * a}) printNl.
({a union: #(1 9). a intersection: #(9 3 4). a difference: #(3)}) printNl.
(#(1 3 5 7) findBinaryIndex: [:each | 5 - each]) printNl.
(#(1 3 5 7) findBinaryIndex: [:each | 4 - each] ifNone: [:below :above | {below. above}]) printNl.
(#(1 2 3) combinations) printNl.
log := Set new.
#(1 2 3 4) permutationsDo: [:each | log add: each copy].
(log size) printNl.
(a shuffled sort) printNl.
(#(1 2 3) asCommaStringAnd) printNl.
({1 -> 2. 3 @ 4}) printNl.
(#(1 'a' #(2 $b)) storeString) printNl.
([a first: 6. #none] on: Error do: [:error | error class]) printNl.
([a with: #(1) do: [:x :y | x]. #none] on: Error do: [:error | error class]) printNl.
([a detect: [:each | each > 9]. #none] on: Error do: [:error | error class]) printNl.
([#() max. #none] on: Error do: [:error | error class]) printNl.
([a add: 1. #none] on: Error do: [:error | error class]) printNl.

"A collection's arithmetic asks its argument first, and Pharo's variance is the program's to define."
Array subclass: Doubled [
    adaptToCollection: aCollection andSend: selector [ ^(super adaptToCollection: aCollection andSend: selector) * 2 ]
    variance [ ^self stdev squared ]
    Doubled class >> withAll: aCollection [ ^super withAll: aCollection reversed ]
]
{#(10 20) - (Doubled newFrom: #(1 2)). (Doubled withAll: #(1 2)) first. (Doubled newFrom: #(1 3 5)) variance} printNl.
{#(2 3) raisedTo: 2. #(-4 0 4) sign. #(2 4) reciprocal. #(0) exp. #(1 2) closeTo: #(1.00001 2). #(1) closeTo: #(1 2)} printNl.
{#(1 2 3) combinations: 2. #(1 2 3) polynomialEval: 10. 'banana' copyWithoutFirst: $a. 'abc' truncatedToSize: 5} printNl.
(#(10 20) findBinary: [:each | 25 - each] do: [:each | each] ifNone: [:below :above | {below. above}]) printNl.
