Collection subclass: HashedCollection [
    | tally array vacated |
    <comment: 'I keep tally entries in a hash table, array, whose size is a power of two. A slot is nil, an
        entry, or VacatedSlot; vacated counts the last kind. A search starts at the low bits of the hash,
        which lays neighbouring integers side by side. After a collision it strides by an odd amount mixed
        from the whole hash, so that similar hashes do not form clusters.'>
    <category: 'Collections-Unordered'>

    HashedCollection class >> new [
        <category: 'instance creation'>
        ^self basicNew initialize: 8
    ]

    HashedCollection class >> new: count [
        <category: 'instance creation'>
        ^self basicNew initialize: (self sizeFor: count)
    ]

    HashedCollection class >> sizeFor: count [
        "Answer the size of a table that count entries fill to at most five eighths."
        <category: 'instance creation'>
        | size |
        size := 8.
        [size * 5 < (count * 8)] whileTrue: [size := size * 2].
        ^size
    ]

    initialize: tableSize [
        <category: 'initialization'>
        array := self newTable: tableSize.
        tally := vacated := 0
    ]

    size [
        <category: 'accessing'>
        ^tally
    ]

    capacity [
        <category: 'accessing'>
        ^array size
    ]

    array [
        <category: 'accessing'>
        ^array
    ]

    removeAll [
        <category: 'removing'>
        self initialize: 8
    ]

    postCopy [
        <category: 'copying'>
        array := array copy
    ]

    copyEmpty [
        <category: 'copying'>
        ^self species new
    ]

    hashOf: key [
        <category: 'hashing'>
        ^key hash
    ]

    key: key matches: other [
        <category: 'hashing'>
        ^key == other or: [key = other]
    ]

    keyOf: entry [
        <category: 'hashing'>
        ^self subclassResponsibility
    ]

    rehash [
        "Find the entries again after their hashes have changed."
        <category: 'hashing'>
        self growTo: array size
    ]

    compact [
        <category: 'hashing'>
        self growTo: (self class sizeFor: tally)
    ]

    isHealthy [
        <category: 'hashing'>
        self entriesDo: [:entry | (self entryAt: (self keyOf: entry)) == entry ifFalse: [^false]].
        ^true
    ]

    newTable: size [
        <category: 'private'>
        ^Array new: size
    ]

    isEntry: slot [
        <category: 'private'>
        ^slot notNil and: [slot ~~ VacatedSlot]
    ]

    entriesDo: aBlock [
        <category: 'private'>
        array do: [:slot | (self isEntry: slot) ifTrue: [aBlock value: slot]]
    ]

    entryAt: key [
        "Answer the entry for key, or nil."
        <category: 'private'>
        | slot |
        slot := array at: (self scanFor: key).
        ^slot == VacatedSlot ifFalse: [slot]
    ]

    findElementOrNil: key [
        "Code that was written for Pharo uses this."
        <category: 'private'>
        ^self scanFor: key
    ]

    scanFor: key [
        "Answer the index of the entry for key, or else of the slot where it belongs."
        <category: 'private'>
        | hash index slot |
        hash := self hashOf: key.
        index := (hash bitAnd: array size - 1) + 1.
        slot := array at: index.
        (slot isNil or: [self slot: slot holds: key]) ifTrue: [^index].
        ^self scanFor: key after: index by: (hash bitXor: 16r15555555) hashMultiply
    ]

    scanFor: key after: start by: mixedHash [
        "Steps of 1, 2, 3... times an odd stride visit every slot, and soon leave a run of full ones."
        <category: 'private'>
        <often>
        | table mask stride step index reusable |
        table := array.
        mask := table size - 1.
        stride := (mixedHash bitOr: 1) bitAnd: mask.
        step := 0.
        index := start.
        reusable := (table at: start) == VacatedSlot ifTrue: [start] ifFalse: [0].
        mask timesRepeat: [| slot |
            step := step + stride bitAnd: mask.
            index := (index - 1 + step bitAnd: mask) + 1.
            slot := table at: index.
            slot ifNil: [^reusable = 0 ifTrue: [index] ifFalse: [reusable]].
            (self slot: slot holds: key) ifTrue: [^index].
            (slot == VacatedSlot and: [reusable = 0]) ifTrue: [reusable := index]].
        ^self error: 'The hash table is full, as several processes changed it at once'
    ]

    slot: slot holds: key [
        <category: 'private'>
        ^slot ~~ VacatedSlot and: [self key: (self keyOf: slot) matches: key]
    ]

    atNewIndex: index put: entry [
        <category: 'private'>
        <often>
        (array at: index) == VacatedSlot ifTrue: [vacated := vacated - 1].
        array at: index put: entry.
        tally := tally + 1.
        tally + vacated * 8 > (array size * 5) ifTrue: [self grow]
    ]

    vacate: index [
        <category: 'private'>
        array at: index put: VacatedSlot.
        tally := tally - 1.
        vacated := vacated + 1
    ]

    grow [
        "Small tables grow faster, which costs little memory and saves rehashing."
        <category: 'private'>
        <often>
        <seldom>
        self growTo: (self class sizeFor: (tally < 10000 ifTrue: [3 * tally] ifFalse: [tally + (tally // 2)]))
    ]

    growTo: tableSize [
        <category: 'private'>
        | oldTable |
        oldTable := array.
        array := self newTable: tableSize.
        tally := vacated := 0.
        oldTable do: [:slot | (self isEntry: slot) ifTrue: [self noCheckAdd: slot]]
    ]

    noCheckAdd: entry [
        <category: 'private'>
        | index |
        index := self scanFor: (self keyOf: entry).
        (array at: index) ifNil: [tally := tally + 1].
        array at: index put: entry
    ]
]
