"Stacks are scanned conservatively, so a few dropped objects may stay: each check asks for nine in ten."
Object subclass: Resource [
    | number log |
    number: anInteger log: aQueue [ number := anInteger. log := aQueue ]
    number [ ^number ]
    finalize [ log nextPut: number ]
]

| all kept byKey byValue set queue lost finalised |
queue := SharedQueue new.
all := (1 to: 400) collect: [:each | Resource new number: each log: queue].
kept := all select: [:each | each number even].
byKey := WeakKeyDictionary new.
byValue := WeakValueDictionary new.
set := WeakIdentitySet new.
all do: [:each |
    byKey at: each put: (Array with: each).
    byValue at: each number put: each.
    set add: each].
Smalltalk garbageCollect.
{byKey size. byValue size. set size} printNl.
all atAllPut: nil.
Smalltalk garbageCollect.
({byKey. byValue. set} collect: [:each | each size between: 200 and: 220]) printNl.
(kept allSatisfy: [:each | (byKey at: each) first == each and: [(byValue at: each number) == each and: [set includes: each]]]) printNl.
(byKey keys allSatisfy: [:each | each notNil]) printNl.
(byKey removeKey: kept first) first number printNl.
(byKey includesKey: kept first) printNl.

"A table of short-lived keys does not grow for ever."
byKey := WeakKeyDictionary new.
20 timesRepeat: [200 timesRepeat: [byKey at: Object new put: 0]. Smalltalk garbageCollect].
(byKey capacity <= 2048) printNl.

all := (1 to: 300) collect: [:each | (Resource new number: each log: queue) addToBeFinalized].
kept := all first: 100.
(all copyFrom: 101 to: 200) do: [:each | each removeToBeFinalized].
all atAllPut: nil.
Smalltalk garbageCollect.
finalised := (1 to: 90) collect: [:each | queue next].
{finalised asSet size. finalised min > 200. kept size} printNl.

"An action may refer to its object."
lost := Semaphore new.
1 to: 20 do: [:each | | object | object := Array with: each. object whenUnreachableDo: [object first = each ifTrue: [lost signal]]].
Smalltalk garbageCollect.
18 timesRepeat: [lost wait].
'finalised' displayNl.

"A weak subscription lapses with its subscriber, even if its action refers to it."
Announcer new in: [:announcer |
    queue := OrderedCollection new.
    all := (1 to: 200) collect: [:each | Resource new number: each log: nil].
    kept := all first: 100.
    all do: [:each | announcer weak when: #tick do: [queue add: each number] for: each].
    announcer weak when: #tick send: #add: to: queue.
    all atAllPut: nil.
    Smalltalk garbageCollect.
    announcer announce: #tick.
    {queue size between: 101 and: 111. announcer numberOfSubscriptions <= 111. queue last. announcer hasSubscriber: kept last} printNl].
