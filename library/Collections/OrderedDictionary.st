Dictionary subclass: OrderedDictionary [
    | order |
    <comment: 'I am a Dictionary that remembers the order in which its keys were added. order lists the
        entries. Removed ones stay there until I next need it, or until they are the majority, so that
        removing takes constant amortised time.'>
    <category: 'Collections-Unordered'>

    initialize: tableSize [
        <category: 'initialization'>
        super initialize: tableSize.
        order := OrderedCollection new
    ]

    keyAtIndex: index [
        <category: 'accessing'>
        ^(self orderedEntries at: index) key
    ]

    keyAtIndex: index ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self orderedEntries at: index ifAbsent: [^absentBlock value]) key
    ]

    indexOfKey: key [
        <category: 'accessing'>
        ^self indexOfKey: key ifAbsent: [0]
    ]

    indexOfKey: key ifAbsent: absentBlock [
        <category: 'accessing'>
        ^self orderedEntries identityIndexOf: (self entryAt: key) ifAbsent: absentBlock
    ]

    identityIndexOfKey: key [
        <category: 'accessing'>
        ^self identityIndexOfKey: key ifAbsent: [0]
    ]

    identityIndexOfKey: key ifAbsent: absentBlock [
        <category: 'accessing'>
        ^self orderedEntries detectIndex: [:each | each key == key] ifNone: absentBlock
    ]

    dictionaryClass [
        <category: 'accessing'>
        ^Dictionary
    ]

    add: anAssociation [
        "The entry is a fresh one, as anAssociation may be in order already, from before a removal."
        <category: 'adding'>
        self at: anAssociation key put: anAssociation value.
        ^anAssociation
    ]

    associationsDo: aBlock [
        <category: 'enumerating'>
        self orderedEntries do: aBlock
    ]

    dictionary [
        "Answers my entries without their order."
        <category: 'converting'>
        ^self dictionaryClass newFrom: self associations
    ]

    postCopy [
        <category: 'copying'>
        | entries |
        entries := self orderedEntries.
        array := self newTable: array size.
        tally := vacated := 0.
        order := OrderedCollection new: entries size.
        entries do: [:each | self atNewIndex: (self scanFor: each key) put: each copy]
    ]

    isOrderPreserving [
        <category: 'testing'>
        ^true
    ]

    printElementsOn: aStream [
        <category: 'printing'>
        self associations printElementsOn: aStream
    ]

    orderedKeys [
        "Subclasses use Pharo's two instance variables, so the compiler turns those uses into these messages."
        <category: 'variables of Pharo'>
        <standsForVariable>
        ^self keys
    ]

    orderedKeys: keys [
        <category: 'variables of Pharo'>
        <standsForVariable>
        | entries |
        entries := keys collect: [:each | self associationAt: each] as: Array.
        self removeAll; addAll: entries.
        ^keys
    ]

    dictionary: aDictionary [
        <category: 'variables of Pharo'>
        <standsForVariable>
        self removeAll; addAll: aDictionary.
        ^aDictionary
    ]

    removeAll [
        "A subclass may set its own variables in initialize:, and must not lose them."
        <category: 'removing'>
        super initialize: 8.
        order := OrderedCollection new
    ]

    atNewIndex: index put: entry [
        <category: 'private'>
        order addLast: entry.
        super atNewIndex: index put: entry
    ]

    vacate: index [
        <category: 'private'>
        super vacate: index.
        order size > (2 * tally) ifTrue: [self forgetRemovedEntries]
    ]

    orderedEntries [
        <category: 'private'>
        order size = tally ifFalse: [self forgetRemovedEntries].
        ^order
    ]

    forgetRemovedEntries [
        <category: 'private'>
        order := order select: [:each | (self entryAt: each key) == each]
    ]
]
