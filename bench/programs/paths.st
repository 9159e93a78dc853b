"A graph of objects and a priority queue: Dijkstra's shortest paths."
Object subclass: Town [
    | roads distance |
    initialize [ roads := OrderedCollection new ]
    roads [ ^roads ]
    distance [ ^distance ]
    distance: anInteger [ distance := anInteger ]
]
Object subclass: Trip [
    | town length |
    Trip class >> to: aTown length: anInteger [ ^self new town: aTown length: anInteger ]
    town: aTown length: anInteger [ town := aTown. length := anInteger ]
    town [ ^town ]
    length [ ^length ]
]

| dice towns checksum |
dice := Dice new.
towns := (1 to: 10000) collect: [:index | Town new].
towns do: [:town |
    5 timesRepeat: [town roads add: (Trip to: (towns at: (dice below: 10000) + 1) length: (dice below: 100) + 1)]].
checksum := 0.
(towns first: 120) do: [:origin | | queue |
    towns do: [:town | town distance: 1000000].
    origin distance: 0.
    queue := Heap sortBlock: [:a :b | a length <= b length].
    queue add: (Trip to: origin length: 0).
    [queue isEmpty] whileFalse: [| trip |
        trip := queue removeFirst.
        trip length = trip town distance ifTrue: [
            checksum := checksum + trip length \\ 1000003.
            trip town roads do: [:road | | length |
                length := trip length + road length.
                length < road town distance ifTrue: [
                    road town distance: length.
                    queue add: (Trip to: road town length: length)]]]]].
checksum printNl
