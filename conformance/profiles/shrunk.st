"Only the argument 'usual' is recorded. Each of the others needs the library in another way."

Object subclass: Report [
    <comment: 'Only reflection reads this.'>
    usual [ ^'usual' ]
    rare [ ^'a literal of moved code' ]
    sum: a with: b with: c with: d with: e with: f with: g [ ^a + b + c + d + e + f + g ]
    counter [ | count | count := 0. ^[count := count + 1] ]
    around: aBlock [ ^{aBlock value} ]
    fail [ ^self around: [self error: 'in moved code'] ]
    patch [ ^#(nil) at: 1 put: (String new: 2 withAll: $z); yourself ]
    comment [ ^self class comment ]
]

Object subclass: Unused [
    printOn: aStream [ aStream nextPutAll: 'never recorded' ]
]

| mode report |
mode := Smalltalk arguments first.
report := Report new.
report usual displayNl.
mode = 'rare' ifTrue: [report rare displayNl].
mode = 'caught' ifTrue: [[report rare] on: Error do: [:error | error messageText displayNl]. 'went on' displayNl].
mode = 'forked' ifTrue: [[report rare] fork].
mode = 'fail' ifTrue: [report fail].
mode = 'processes' ifTrue: [
    | done sums |
    done := Semaphore new.
    sums := Array new: 8.
    1 to: 8 do: [:i |
        [sums at: i put: (report sum: i with: 0.5 with: 2 with: 3 with: 4 with: 5 with: 6). done signal] fork].
    8 timesRepeat: [done wait].
    sums printNl].
mode = 'objects' ifTrue: [
    | counter patched |
    counter := report counter.
    patched := report patch.
    1 to: 300 do: [:i | Array new: 10000. counter value].
    {counter value. patched. Unused new. report comment} printNl].
mode = 'slots' ifTrue: [
    (1 to: Class instSize) do: [:i | (Report instVarAt: i) isString ifTrue: [(Report instVarAt: i) displayNl]]].
mode = 'snapshot' ifTrue: [Smalltalk snapshot: 'never-written' resume: []].
mode = 'maps' ifTrue: [report rare. '/proc/self/maps' asFileReference readStreamDo: [:maps | maps upToEnd displayNl]]
