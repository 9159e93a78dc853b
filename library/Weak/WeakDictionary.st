Dictionary subclass: WeakDictionary [
    <comment: 'The collector may clear any of my entries at any moment, which leaves its key nil. So I read a value
        before its key, and trust it only if the key is still there. Cleared entries count in tally until I grow.'>
    <category: 'Weak-Collections'>

    size [
        <category: 'accessing'>
        | count |
        count := 0.
        self entriesDo: [:entry | count := count + 1].
        ^count
    ]

    at: key ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self associationAt: key ifAbsent: [^absentBlock value]) value
    ]

    associationAt: key ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self strongCopyOf: (self entryAt: key)) ifNil: [absentBlock value]
    ]

    at: key put: value [
        "Replaces the whole entry, which could otherwise be cleared between finding and changing it."
        <category: 'accessing'>
        | index entry |
        key ifNil: [^self error: 'a weak dictionary cannot have nil as a key'].
        index := self scanFor: key.
        entry := array at: index.
        (super isEntry: entry)
            ifTrue: [array at: index put: (self entryClass key: (entry key ifNil: [key]) value: value)]
            ifFalse: [self atNewIndex: index put: (self entryClass key: key value: value)].
        ^value
    ]

    add: anAssociation [
        <category: 'adding'>
        self at: anAssociation key put: anAssociation value.
        ^anAssociation
    ]

    removeKey: key ifAbsent: absentBlock [
        <category: 'removing'>
        | index association |
        index := self scanFor: key.
        association := (self strongCopyOf: (array at: index)) ifNil: [^absentBlock value].
        self vacate: index.
        ^association value
    ]

    finalizeValues [
        "Gives up the slots of cleared entries."
        <category: 'removing'>
        self rehash
    ]

    associationsDo: aBlock [
        <category: 'enumerating'>
        array do: [:slot | (self strongCopyOf: slot) ifNotNil: [:association | aBlock value: association]]
    ]

    asArray [
        <category: 'converting'>
        ^Array streamContents: [:stream | self do: [:each | stream nextPut: each]]
    ]

    postCopy [
        <category: 'copying'>
        array := array copy
    ]

    entryClass [
        <category: 'private'>
        ^self subclassResponsibility
    ]

    isEntry: slot [
        <category: 'private'>
        ^(super isEntry: slot) and: [slot key notNil]
    ]

    slot: slot holds: key [
        <category: 'private'>
        ^slot ~~ VacatedSlot and: [slot key ifNil: [false] ifNotNil: [:own | self key: own matches: key]]
    ]

    strongCopyOf: slot [
        "Answers an Association like the entry in slot, or nil."
        <category: 'private'>
        | value |
        (super isEntry: slot) ifFalse: [^nil].
        value := slot value.
        ^slot key ifNotNil: [:key | key -> value]
    ]

    grow [
        <category: 'private'>
        self growTo: (self class sizeFor: 2 * self size)
    ]
]
