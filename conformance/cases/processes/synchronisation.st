"Mutex, Monitor, SharedQueue and Promise under real contention."
| inParallel mutex total semaphore holder monitor turn log queue results promise waiter |
inParallel := [:count :block | ((1 to: count) collect: [:id | [block value: id] fork]) collect: [:each | each join]].

mutex := Mutex new.
total := 0.
inParallel value: 4 value: [:id | 2000 timesRepeat: [mutex critical: [mutex critical: [total := total + id]]]].
total printNl.

"A terminated holder lets go."
semaphore := Semaphore new.
holder := [mutex critical: [semaphore signal. Semaphore new wait]] fork.
semaphore wait.
(mutex critical: [#entered] ifLocked: [#locked]) printNl.
holder terminate.
(mutex critical: [#entered] ifLocked: [#locked]) printNl.

(semaphore waitTimeoutMilliseconds: 5) printNl.
semaphore signal; signal.
semaphore excessSignals printNl.
(semaphore wait: 1 hour) printNl.
semaphore copy wait.
semaphore excessSignals printNl.

monitor := Monitor new.
turn := 5.
log := OrderedCollection new.
inParallel value: 5 value: [:id |
    monitor critical: [
        monitor waitUntil: [turn = id].
        log add: id.
        turn := turn - 1.
        monitor signalAll]].
log asArray printNl.
(monitor critical: [monitor waitMaxMilliseconds: 2. #gaveUp]) printNl.
([monitor signal] on: Error do: [:e | #refused]) printNl.

queue := SharedQueue new.
{queue nextOrNil. queue peek. queue isEmpty} printNl.
waiter := [queue next] fork.
[waiter isWaiting] whileFalse: [Processor yield].
waiter terminate.
results := inParallel value: 6 value: [:id |
    id odd
        ifTrue: [1 to: 1000 do: [:each | queue nextPut: each]. 0]
        ifFalse: [(1 to: 1000) inject: 0 into: [:sum :each | sum + queue next]]].
{results sum. queue size} printNl.

promise := Promise new.
(promise waitTimeoutMSecs: 2) printNl.
(inParallel value: 3 value: [:id | id = 3 ifTrue: [promise value: 10; value: 11]. promise value + id]) printNl.
([20 factorial] promise then: [:each | each printString size]) value printNl.
([[1 / 0] promise value] on: ZeroDivide do: [:e | e class]) printNl.

"Every process gets the same Symbol for the same text."
results := inParallel value: 4 value: [:id | (1 to: 500) collect: [:each | ('shared' , each printString) asSymbol]].
((1 to: 500) allSatisfy: [:index | results allSatisfy: [:each | (each at: index) == (results first at: index)]]) printNl.
