Toolbox subclass: Workshop [
    fib: n [ ^n = 1 ifTrue: [100] ifFalse: [super fib: n] ]
]
('visit ' , Visits printString) displayNl.
