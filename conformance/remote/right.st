"What only one of the programs has."
Object subclass: Mismatched [ | right | ]
Object subclass: OnlyRight [ ]
ArithmeticError subclass: RightError [ ]
Bank extend [
    stranger [ ^OnlyRight new ]
    strangeError [ ^RightError signal: 'odd' ]
]
