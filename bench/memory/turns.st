"Prints the nanoseconds that it takes to pass through a Mutex that four processes want, and to read from a Generator."
| count nanosecondsFor mutex total |
count := 1000000.
nanosecondsFor := [:work | (Time microsecondsToRun: work) * 1000 // count].
mutex := Mutex new.
total := 0.
(nanosecondsFor value: [
    ((1 to: 4) collect: [:id | [count // 4 timesRepeat: [mutex critical: [total := total + 1]]] fork])
        do: [:each | each join]]) printNl.
(nanosecondsFor value: [
    (Generator on: [:generator | count timesRepeat: [generator yield: 1]]) do: [:each | total := total - each]]) printNl.
total = 0 ifFalse: [Error signal: 'a turn was lost'].
