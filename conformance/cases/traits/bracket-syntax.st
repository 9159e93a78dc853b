"Traits in bracket files: state, requirements, aliases, super, the class side, and a conflict."
Trait named: Counting [
    | count |
    bump [ count := self count + self step ]
    count [ ^count ifNil: [0] ]
    step [ ^self requirement ]
    describe [ ^'counting ' , super describe ]
    Counting class [ | made | ]
    Counting class >> new [ made := self made + 1. ^super new ]
    Counting class >> made [ ^made ifNil: [0] ]
]
Trait named: Noisy [
    bump [ ^'bang' ]
    describe [ ^'noisy' ]
]
Object subclass: Device [
    | label |
    describe [ ^'device' ]
    step [ ^1 ]
]
Device subclass: Clicker uses: Counting [ ]
Device subclass: Meter uses: Counting + (Noisy @ {#ring -> #bump} - {#bump. #describe}) [
    | unit |
    step [ ^10 ]
    twice [ self bump; bump. ^count ]
]
Device subclass: Torn uses: Counting + Noisy [ ]
Torn subclass: Mended [ bump [ ^'mended' ] ]

(Clicker new bump; bump; count) printNl.
Meter new twice printNl.
Meter new ring displayNl.
Meter new describe displayNl.
{Clicker made. Meter made} printNl.
Meter allInstVarNames printNl.
(Meter new perform: ('ri' , 'ng') asSymbol) displayNl.
(Clicker new respondsTo: #ring) printNl.
([Torn new bump] on: Error do: [:error | error messageText]) displayNl.
([Torn new perform: ('descr' , 'ibe') asSymbol] on: Error do: [:error | error messageText]) displayNl.
Mended new bump displayNl.
Torn new count printNl.
