"Stable sorting at every size around the merge threshold, sort functions, SortedCollection and Heap."
| seed random words sorted heap drained |
seed := 3.
random := [:limit | (seed := seed * 75 + 74 \\ 65537) \\ limit].
sorted := (0 to: 70) allSatisfy: [:size | | pairs expected |
    pairs := (1 to: size) collect: [:index | (random value: 6) -> index].
    expected := (0 to: 5) flatCollect: [:key | pairs select: [:each | each key = key]].
    (pairs sorted: [:a :b | a key <= b key]) = expected].
(sorted) printNl.

words := #('pear' 'fig' 'apple' 'kiwi' 'date').
(words sorted: #size ascending) printNl.
(words sorted: #size descending , #yourself ascending) printNl.
(words sorted: [:each | each last] descending) printNl.
(#(2 nil 1) sorted: #yourself ascending undefinedFirst) printNl.
(#(2 nil 1) sorted: #yourself descending undefinedLast) printNl.
(words) printNl.
(#(3 1 2) asSet sorted) printNl.
(#(3 1 2) asOrderedCollection addFirst: 9; sort) printNl.

sorted := #(5 1 3) asSortedCollection.
(sorted , #(4 0)) printNl.
((sorted copyWith: 2) allButFirst) printNl.
(sorted reversed add: 4; yourself) printNl.
(sorted collect: [:each | each negated]) printNl.
(sorted median) printNl.
([sorted at: 1 put: 9. #none] on: Error do: [:error | error class]) printNl.
([sorted addFirst: 9. #none] on: Error do: [:error | error class]) printNl.

heap := Heap new.
words := (1 to: 300) collect: [:index | heap add: (random value: 100)].
(words first: 50) do: [:each | heap remove: each].
drained := (1 to: 250) collect: [:index | heap removeFirst].
(drained = (words allButFirst: 50) sorted) printNl.
(heap removeFirstOrNil) printNl.
([heap removeFirst. #none] on: Error do: [:error | error class]) printNl.
heap := Heap withAll: #(2 7 4).
(heap first) printNl.
(heap sortBlock: [:a :b | a >= b]; first) printNl.
((heap select: [:each | each < 7]) first) printNl.
