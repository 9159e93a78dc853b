"Allocation: a persistent search tree copies a path for each insertion, and some old versions stay alive."
Object subclass: EmptyTree [
    with: aKey [ ^Tree left: self key: aKey right: self ]
    height [ ^0 ]
]
Object subclass: Tree [
    | left key right |
    Tree class >> left: smaller key: aKey right: larger [ ^self new setLeft: smaller key: aKey right: larger ]
    setLeft: smaller key: aKey right: larger [ left := smaller. key := aKey. right := larger ]
    with: aKey [
        aKey < key ifTrue: [^Tree left: (left with: aKey) key: key right: right].
        aKey > key ifTrue: [^Tree left: left key: key right: (right with: aKey)].
        ^self
    ]
    height [ ^(left height max: right height) + 1 ]
]

| dice checksum |
dice := Dice new.
checksum := 0.
30 timesRepeat: [| tree versions |
    tree := EmptyTree new.
    versions := OrderedCollection new.
    1 to: 25000 do: [:count |
        tree := tree with: (dice below: 1000000).
        count \\ 5000 = 0 ifTrue: [versions add: tree]].
    versions do: [:each | checksum := checksum + each height]].
checksum printNl
