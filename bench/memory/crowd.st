"Has the given number of processes alive at once, each with an object that must outlast a collection."
| count arrived gate processes |
count := Smalltalk arguments first asInteger.
arrived := Semaphore new.
gate := Semaphore new.
processes := (1 to: count) collect: [:id | [| own | own := Tree depth: 2. arrived signal. gate wait. own size] fork].
count timesRepeat: [arrived wait].
Smalltalk garbageCollect.
count timesRepeat: [gate signal].
(processes count: [:each | each join = 7]) printNl.
