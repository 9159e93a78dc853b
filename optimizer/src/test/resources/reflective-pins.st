"Pins for a program in which reflection on the class library widens the types. See OptimisationTest."

Object subclass: Tile [ area [ ^4 ] ]
Object subclass: Stray1 [ area [ ^1 ] ]
Object subclass: Stray2 [ area [ ^2 ] ]
Object subclass: Stray3 [ area [ ^3 ] ]
Object subclass: Stray4 [ area [ ^5 ] ]

Object subclass: ReflectivePins [
    areaOf: tiles [
        <pass: 'inline' methodHas: 0 of: #(send invoke)>
        | sum |
        sum := 0.
        tiles do: [:each | sum := sum + each area].
        ^sum
    ]
]

| strays |
strays := OrderedCollection new.
"Too many selectors to be followed singly."
#(#new #basicNew #yourself #name #hash #class #isClass #superclass #isNil #notNil) do: [:selector |
    strays add: (Stray1 perform: selector); add: (Stray2 perform: selector).
    strays add: (Stray3 perform: selector); add: (Stray4 perform: selector)].
(ReflectivePins new perform: #areaOf: with: (Array with: Tile new)) printNl.
