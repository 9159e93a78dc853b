"Sets and Bags, and the work that a hash table does on keys with awkward hashes."
Object subclass: Probe [
    | number |
    Comparisons := 0.
    Probe class >> comparisons [ ^Comparisons ]
    number [ ^number ]
    number: anInteger [ number := anInteger ]
    hash [ ^number ]
    = other [ Comparisons := Comparisons + 1. ^number = other number ]
]

| set bag present seed work key |
(#(3 1 2 3) asSet) printNl.
set := Set with: nil with: 1 with: 1.0.
({set size. set includes: nil. set like: 1.0. set remove: nil. set includes: nil}) printNl.
set := #(1 2 3) asSet.
({(set | #(4)) sorted. (set & #(2 3 4)) sorted. (set \ #(2)) sorted}) printNl.
((set collect: [:each | each odd]) size) printNl.
({set = #(3 2 1) asSet. set hash = #(3 2 1) asSet hash. set = #(1 2 3)}) printNl.
([set remove: 4. #none] on: Error do: [:error | error class]) printNl.
((IdentitySet with: 'a' copy with: 'a' copy) size) printNl.
key := OrderedCollection with: 1.
set := Set with: key.
key add: 2.
(set rehash; includes: key) printNl.

bag := #(b a b c b a) asBag.
({bag size. bag occurrencesOf: #b. bag occurrencesOf: #z. bag asSet size}) printNl.
(bag sortedCounts) printNl.
(bag copy remove: #c; remove: #b; sortedElements) printNl.
(bag = #(a a b b b c) asBag) printNl.
(bag add: #d withOccurrences: 0; includes: #d) printNl.

"Random additions and removals agree with a table of flags."
seed := 5.
set := Set new.
present := Array new: 200 withAll: false.
5000 timesRepeat: [| index |
    index := (seed := seed * 75 + 74 \\ 65537) \\ 200 + 1.
    (present at: index) ifTrue: [set remove: index * 16] ifFalse: [set add: index * 16].
    present at: index put: (present at: index) not].
(set sorted = ((present indexesOf: true) * 16)) printNl.

"Each key costs a few comparisons, whatever the stride, also when it is absent or comes and goes."
work := #(1 2 1000 1024 65536) collect: [:stride | | before |
    before := Probe comparisons.
    set := Set new.
    1 to: 4000 do: [:index | set add: (Probe new number: index * stride)].
    1 to: 4000 do: [:index | set includes: (Probe new number: index + 8192 * stride)].
    4000 timesRepeat: [set remove: (set add: (Probe new number: 0))].
    Probe comparisons - before].
(work allSatisfy: [:comparisons | comparisons < 80000]) printNl.
