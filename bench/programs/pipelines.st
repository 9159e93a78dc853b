"Enumeration with blocks: queries over an OrderedCollection of orders."
Object subclass: Order [
    | region quantity price |
    region: anInteger quantity: count price: cents [ region := anInteger. quantity := count. price := cents ]
    region [ ^region ]
    quantity [ ^quantity ]
    total [ ^quantity * price ]
]

| dice orders checksum |
dice := Dice new.
orders := OrderedCollection new.
5000 timesRepeat: [
    orders add: (Order new region: (dice below: 4) quantity: (dice below: 20) + 1 price: (dice below: 1000))].
checksum := 0.
1 to: 3000 do: [:round | | totals revenue bulky large |
    totals := (orders select: [:each | each region = (round \\ 4)]) collect: [:each | each total].
    revenue := totals inject: 0 into: [:sum :each | sum + each].
    bulky := orders count: [:each | each quantity > (round \\ 20)].
    large := totals detect: [:each | each > (round + 14000)] ifNone: [0].
    checksum := checksum + revenue + bulky + large \\ 1000003].
checksum printNl
