"A process starts when resumed, can be held still, answers a result, and runs its ensure: blocks when terminated."
| process log gate count seen |
process := [6 * 7] newProcess.
{process isSuspended. process isTerminated} printNl.
process resume join printNl.
{process isSuspended. process isTerminated} printNl.
([:a :b | a + b] newProcessWith: #(3 4)) resume join printNl.
([Processor activeProcess name] forkNamed: 'worker') join displayNl.
([Processor activePriority] forkAt: Processor userBackgroundPriority) join printNl.
([[] newProcess priority: 1000] on: Error do: [:e | e messageText]) displayNl.

"Terminated before it started."
process := ['never' displayNl] newProcess.
process terminate; resume; terminate.
process isTerminated printNl.

"By itself."
log := OrderedCollection new.
[[log add: 1. Processor terminateActive. log add: 2] ensure: [log add: 3]. log add: 4] fork join printNl.
log asArray printNl.

"A handler for every exception does not stop termination, and terminate waits for a slow ensure: block."
gate := Semaphore new.
log := OrderedCollection new.
process := [[[gate signal. [] repeat] on: Exception do: [:e | log add: #caught]]
    ensure: [(Delay forMilliseconds: 150) wait. log add: #ensured]] fork.
gate wait.
process terminate.
log asArray printNl.

"Termination waits while an ensure: block runs."
log := OrderedCollection new.
process := [[] ensure: [gate signal. (Delay forMilliseconds: 30) wait. log add: #whole]. Semaphore new wait] fork.
gate wait.
process terminate.
log asArray printNl.

"Suspended by another, and by itself."
count := Array with: 0.
process := [gate signal. [count at: 1 put: count first + 1 \\ 1000000. Processor yield] repeat] fork.
gate wait.
process suspend.
seen := count first.
(Delay forMilliseconds: 20) wait.
{process isSuspended. seen = count first} printNl.
process resume.
[seen = count first] whileTrue: [Processor yield].
process suspend; terminate.
process isTerminated printNl.
process := [Processor activeProcess suspend. #woken] fork.
[process isSuspended] whileFalse: [Processor yield].
process resume join printNl.

"At the end, a running process is awaited and blocked ones are abandoned."
[Semaphore new wait. 'never' displayNl] fork.
[(Delay forSeconds: 3600) wait. 'never' displayNl] fork.
process := Processor activeProcess.
[[process isTerminated] whileFalse: [Processor yield]. 'after the main statements' displayNl] fork.
