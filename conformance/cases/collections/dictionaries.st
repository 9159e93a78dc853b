"Dictionaries of each kind."
| table copy ordered |
table := {#a -> 1. #b -> 2} asDictionary.
(table) printNl.
({table at: #c ifAbsent: [0]. table at: #a ifPresent: [:value | value + 1]. table at: #c ifPresent: [:value | 1]}) printNl.
({table at: #c ifAbsentPut: [3]. table at: #c ifAbsentPut: [4]. table keyAtValue: 2}) printNl.
(table at: #c update: [:value | value * 2]; at: #d update: [:value | 0] initial: 7; yourself) printNl.
((table select: [:value | value even]) collect: [:value | value / 2]) printNl.
copy := table copy.
(table associationAt: #a) value: 10.
({table at: #a. copy at: #a. table = copy}) printNl.
copy at: #a put: 10.
({table = copy. table hash = copy hash. table includes: 10. table includesKey: 10}) printNl.
(table keysAndValuesRemove: [:key :value | value > 6]; yourself) printNl.
(table , (Dictionary newFromPairs: #(c 0 e 1))) printNl.
(table at: nil put: nil; at: 1 put: #one; at: 1.0) printNl.
({table includesKey: nil. table removeKey: nil. table includesKey: nil. table size}) printNl.
(table at: #x at: #y put: 5; at: #x) printNl.
([table at: #missing. #none] on: Error do: [:error | error class]) printNl.
([table removeKey: #missing. #none] on: Error do: [:error | error class]) printNl.
([table keyAtValue: 99. #none] on: Error do: [:error | error class]) printNl.

"The block may grow the table."
table := Dictionary new.
table at: 0 ifAbsentPut: [1 to: 100 do: [:key | table at: key put: key]. -1].
({table size. table at: 0}) printNl.

table := IdentityDictionary new.
(table at: 'a' copy put: 1; at: 'a' copy put: 2; size) printNl.
table := PluggableDictionary new hashBlock: [:key | key asLowercase hash]; equalBlock: [:a :b | a asLowercase = b asLowercase]; yourself.
(table at: 'Key' put: 1; at: 'KEY' put: 2; associations) printNl.
((table select: [:value | true]) at: 'key') printNl.

ordered := OrderedDictionary new.
#(z y x w) withIndexDo: [:key :index | ordered at: key put: index].
(ordered removeKey: #y; at: #z put: 9; at: #y put: 0; associations) printNl.
({ordered keyAtIndex: 2. ordered indexOfKey: #y. ordered indexOfKey: #q}) printNl.
(ordered copy removeKey: #z; at: #x put: 1; values) printNl.
((ordered collect: [:value | value + 1]) values) printNl.
(ordered = (OrderedDictionary newFrom: ordered associations reversed)) printNl.
((SmallDictionary newFrom: ordered) = (SmallDictionary newFrom: ordered associations reversed)) printNl.
(ordered removeAll; at: #q put: 1; keys) printNl.

"A copy is not initialised again."
OrderedDictionary subclass: Series [
    | name |
    initialize: capacity [ name := #unnamed. super initialize: capacity ]
    name [ ^name ]
    name: aSymbol [ name := aSymbol ]
]
(Series new name: #rain; copy) name printNl.

"Caches."
LRUCache new in: [:cache |
    cache maximumWeight: 2; factory: [:key | Transcript print: key; space. key * key].
    (#(1 2 1 3 1 2) collect: [:each | cache at: each]) printNl].
[:key | Transcript print: key; space. key negated] memoized in: [:block | (#(5 5 6) collect: block) printNl].
