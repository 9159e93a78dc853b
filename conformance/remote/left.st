"What only one of the programs has."
Object subclass: Mismatched [ | left | ]
Object subclass: OnlyLeft [ ]
ArithmeticError subclass: LeftError [ ]
Bank extend [
    stranger [ ^OnlyLeft new ]
    strangeError [ ^LeftError signal: 'odd' ]
]
