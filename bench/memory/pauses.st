"Keeps the given megabytes of trees alive, and replaces them at random until each has been replaced about three times.
 A gap is the time between two readings of the clock, with one small step of that work between them."
Object subclass: Stopwatch [
    | last longest |
    initialize [ last := Time microsecondClockValue. longest := 0 ]
    lap [
        | now |
        now := Time microsecondClockValue.
        longest := longest max: now - last.
        last := now
    ]
    report: label [ (label , ' ' , (longest / 1000.0) printString) displayNl ]
]

| bytesPerTree forest random watch duration |
bytesPerTree := 63 * 24.
forest := Array new: Smalltalk arguments first asInteger * 1024 * 1024 // (bytesPerTree + 8).
random := Random seed: 1.
watch := Stopwatch new.
1 to: forest size do: [:index | forest at: index put: (Tree depth: 5). watch lap].
watch report: 'building'.

watch := Stopwatch new.
duration := Time millisecondsToRun: [
    3 * forest size timesRepeat: [
        forest at: (random nextInteger: forest size) put: (Tree depth: 5).
        (Tree depth: 7) size = 255 ifFalse: [Error signal: 'a tree is damaged'].
        watch lap]].
watch report: 'changing'.

Smalltalk garbageCollect.
watch := Stopwatch new.
Smalltalk garbageCollect.
watch lap; report: 'stopped'.

"The machine's own gaps: as long again, with no allocation."
watch := Stopwatch new.
duration := Time millisecondClockValue + duration.
[Time millisecondClockValue < duration] whileTrue: [watch lap].
watch report: 'machine'.
(forest allSatisfy: [:each | each size = 63]) ifFalse: [Error signal: 'a tree is damaged'].
