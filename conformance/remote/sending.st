Checks subclass: SendingChecks [
    run [
        self connect; values; references; errors; blocks; waits; services; releases.
        peer close.
        self show: 'closed' as: [bank plain].
        self show: 'printed' as: [bank]
    ]

    values [
        | values cycle deep |
        values := {nil. true. false. 0. -1. 1 << 30. -1 << 60. (1 << 63) - 1. 1 << 63. 100 factorial negated. 0.1. 1.0e300.
            Float infinity. 2 / 3. 1.25s2. $a. $😀. ''. 'é€'. #at:put:. #[0 255]. #(1 #(2 'x')). 3 @ 4. #a -> 1. 1 to: 9 by: 2.
            90 seconds. DateAndTime now. Date today. Time now. Account. (0 @ 0) corner: 1 @ 2}.
        self show: 'changed' as: [values reject: [:each | (bank echo: each) = each and: [(bank echo: each) class == each class]]].
        self show: 'odd floats' as: [bank echo: {Float nan. 0.0 negated}].
        self show: 'own value' as: [(bank echo: (Money cents: 5)) in: [:money | {money. money class}]].
        cycle := Array new: 1.
        cycle at: 1 put: cycle.
        self show: 'cycle' as: [(bank echo: cycle) in: [:copy | copy first == copy and: [copy ~~ cycle]]].
        deep := (1 to: 20000) inject: nil into: [:inner :each | {inner}].
        self show: 'deep' as: [(bank echo: deep) size].
        self show: 'large' as: [(bank bytes: 16000000) size].
        self show: 'too large to send' as: [bank echo: (String new: 17000000)].
        self show: 'too large to answer' as: [bank bytes: 17000000]
    ]

    references [
        | account mine |
        account := bank plain.
        mine := OrderedCollection new.
        self show: 'reference' as: [{account class. account deposit: 3. account role. account isKindOf: Account. account isHere}].
        self show: 'identity' as: [{account == bank plain. bank isPlain: account. (bank echo: mine) == mine}].
        self show: 'class' as: [(peer at: #Account) new role].
        self show: 'global' as: [peer at: #Motto].
        self show: 'no global' as: [peer at: #Absent].
        self show: 'parallel' as: [
            ((1 to: 8) collect: [:each | [(1 to: 25) allSatisfy: [:n | (bank echo: each @ n) = (each @ n)]] fork])
                allSatisfy: [:each | each join]]
    ]

    errors [
        self show: 'own error' as: [[bank plain withdraw: 10] on: Overdrawn do: [:error | {error messageText. error shortfall}]].
        self show: 'not understood' as: [bank perform: #absent].
        self show: 'resumed' as: [[(bank perform: #absent) , '!'] on: MessageNotUnderstood do: [:error | error resume: error message selector]].
        self show: 'unknown error' as: [[bank strangeError] on: ArithmeticError do: [:error | '*Error: odd' match: error messageText]].
        self show: 'no Error' as: [[(peer at: #Exception) signal: 'bare'] on: Exception do: [:exception | exception]].
        self show: 'terminated' as: [bank quit]
    ]

    blocks [
        | process lock countDown |
        process := Processor activeProcess.
        lock := Mutex new.
        self show: 'same process' as: [lock critical: [bank guard: [lock critical: [Processor activeProcess == process]]]].
        self show: 'nearest handler' as: [[bank guard: [1 / 0]] on: ZeroDivide do: [:error | #outer]].
        self show: 'outer handler' as: [[bank guard: [Overdrawn signal: 'x']] on: Overdrawn do: [:error | #outer]].
        self show: 'return' as: [{self firstEven. bank takeLog}].
        self show: 'return through two' as: [{self returnThroughTwo. bank takeLog}].
        self show: 'return through one' as: [{bank each: [:each | self firstEven]. bank takeLog}].
        countDown := [:n | bank countDown: n with: countDown].
        self show: 'to and fro' as: [countDown value: 40].
        bank keep: [:n | n * 2].
        self show: 'kept' as: [bank kept value: 21].
        self show: 'collection' as: [(((peer at: #OrderedCollection) withAll: #(1 2 3)) collect: [:each | each squared]) asArray]
    ]

    firstEven [ bank each: [:each | each even ifTrue: [^each]] ]

    returnThroughTwo [ bank each: [:outer | bank each: [:inner | ^inner]] ]

    waits [
        self show: 'time-out' as: [peer timeout: 0.05. [bank waitAtGate] ensure: [peer timeout: 100]].
        self show: 'given up' as: [[bank waitAtGate] valueWithin: 50 milliSeconds onTimeout: [#expired]].
        self show: 'late answers' as: [bank openGate; openGate; echo: #dropped]
    ]

    services [
        | name |
        name := path , '.txt'.
        peer transcript showCr: 'the client writes here'.
        bank greetCaller.
        (peer fileAt: name) writeStreamDo: [:out | out nextPutAll: 'één'; lf; print: 2].
        self show: 'file' as: [(bank readCallers: name) lines].
        self show: 'no file' as: [[(peer fileAt: name , 'x') contents] on: FileDoesNotExistException do: [:error | #missing]]
    ]

    releases [
        "A stale word on a stack may keep a few."
        | kept |
        kept := (1 to: 200) collect: [:each | (peer at: #Object) new].
        peer releaseUnused.
        self show: 'held' as: [bank exportCount >= 200 and: [kept allSatisfy: [:each | each printString = 'an Object']]].
        kept atAllPut: nil.
        peer releaseUnused.
        self show: 'released' as: [bank exportCount < 50]
    ]
]
