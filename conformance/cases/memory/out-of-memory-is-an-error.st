| hoard outcome |
1 to: 3 do: [:round |
    hoard := OrderedCollection new.
    outcome := [[hoard add: (Array new: 1000)] repeat] on: OutOfMemory do: [:e | e class].
    {outcome name. hoard size > 500} printNl.
    hoard removeAll].
([ByteArray new: 100000000] on: OutOfMemory do: [:e | #tooLarge]) printNl.
([Array new: SmallInteger maxVal] on: OutOfMemory do: [:e | #tooLarge]) printNl.

"Garbage does not count against the cap."
100 timesRepeat: [hoard add: (ByteArray new: 1000000); removeFirst].
hoard size printNl.

[hoard add: (Array new: 1000)] repeat.
