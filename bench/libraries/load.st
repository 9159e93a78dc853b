"Prints the microseconds that loading each library takes."
(Smalltalk arguments collect: [:name |
    | start |
    start := Time microsecondClockValue.
    Smalltalk loadLibrary: name.
    Time microsecondClockValue - start]) do: [:each | each printNl]
