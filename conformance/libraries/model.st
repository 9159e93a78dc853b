"The part of the program that libraries build on."
Trait named: Greeting [
    greeting [ ^'hello, ' , self owner ]
]

Object subclass: Account [
    | owner balance |
    Rate := 3.
    Account class [ | opened | ]
    Account class >> for: aString [ opened := self opened + 1. ^self new setOwner: aString ]
    Account class >> opened [ ^opened ifNil: [0] ]
    Account class >> rate [ ^Rate ]
    setOwner: aString [ owner := aString. balance := 100 ]
    owner [ ^owner ]
    fee [ ^1 ]
    net [ ^balance - self fee ]
    note [ ^super note ]
]

Account subclass: Current [
    fee [ ^super fee + 1 ]
]

Account subclass: Dormant [ ]
