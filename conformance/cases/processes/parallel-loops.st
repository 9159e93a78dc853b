| marks |
((1 to: 10) parallelCollect: [:each | each * each]) printNl.
(#() parallelCollect: [:each | each]) printNl.
((OrderedCollection withAll: #(1 2 3)) parallelCollect: [:each | each + 1]) printNl.
('abc' parallelCollect: [:each | each asUppercase]) printNl.
(((Dictionary new at: #a put: 1; at: #b put: 2; yourself) parallelCollect: [:each | each * 10]) at: #b) printNl.
((1 to: 5) parallelCollect: [:row | ((1 to: row) parallelCollect: [:column | column]) sum]) printNl.

"Each element has exactly one turn."
marks := Array new: 10007 withAll: 0.
(1 to: marks size) parallelDo: [:index | marks at: index put: (marks at: index) + 1].
marks asSet printNl.

"An error arrives in the caller, and stops the other workers."
([#(0 1) parallelDo: [:each | each = 0 ifTrue: [1 / each] ifFalse: [[] repeat]]] on: ZeroDivide do: [:e | e class]) printNl.
([#(1 2 3) parallelDo: [:each | [] repeat]] valueWithin: 20 milliSeconds onTimeout: [#late]) printNl.

"So does the end of a worker, however it comes."
([#(1 2) parallelDo: [:each | Processor terminateActive]] on: Error do: [:e | e class]) printNl.
((Promise for: [3]) value + (Semaphore new waitTimeoutMilliseconds: 1 onCompletion: [0] onTimeout: [4])) printNl.
