"Sends each line of its input to an object, and says what came of it."
Object subclass: Patient [
    first [ ^1 ]
    second [ ^2 ]
]

'ready' displayNl.
Transcript flush.
[(line := Stdio stdin nextLine) isNil] whileFalse: [
    Transcript showCr: line , ': ' , ([(Patient new perform: line asSymbol) printString] on: Error do: [:error | error description]); flush]
