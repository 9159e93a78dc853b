"What could give away that the class library was compiled apart."
Object subclass: Bag [
    isNil [ ^true ]
    fail [ 1 to: self size + 1 do: [:each | self error: 'the end'] ]
    size [ ^0 ]
]
Fraction extend [ displayString [ ^'mine' ] ]

{(1 / 2) displayString. Bag superclass. (Smalltalk at: #Bag) == Bag} printNl.
Bag new isNil printNl.
{Smalltalk allClasses size. Object allSubclasses size. Smalltalk includesKey: ('Col' , 'or') asSymbol} printNl.
Smalltalk arguments printNl.
([Smalltalk loadLibrary: 'any.stlib'] on: Error do: [:error | error messageText]) displayNl.
Bag new fail
