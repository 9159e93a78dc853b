HashedCollection subclass: Dictionary [
    <comment: 'I map keys to values, in no order. My entries are Associations. As a collection, my elements
        are the values.'>
    <category: 'Collections-Unordered'>

    Dictionary class >> withAll: associations [
        "The argument is a dictionary, or a collection of Associations."
        <category: 'instance creation'>
        ^(self new: associations size) addAll: associations; yourself
    ]

    Dictionary class >> newFromPairs: keysAndValues [
        <category: 'instance creation'>
        | result |
        result := self new: keysAndValues size // 2.
        keysAndValues pairsDo: [:key :value | result at: key put: value].
        ^result
    ]

    Dictionary class >> newFromKeys: keys andValues: values [
        <category: 'instance creation'>
        | result |
        result := self new: keys size.
        keys with: values do: [:key :value | result at: key put: value].
        ^result
    ]

    at: key [
        <category: 'accessing'>
        <often>
        ^self at: key ifAbsent: [self errorKeyNotFound: key]
    ]

    at: key ifAbsent: absentBlock [
        <category: 'accessing'>
        <often>
        ^(self entryAt: key) ifNil: [absentBlock value] ifNotNil: [:entry | entry value]
    ]

    at: key ifAbsentPut: aBlock [
        <category: 'accessing'>
        <often>
        ^self at: key ifAbsent: [self at: key put: aBlock value]
    ]

    at: key ifPresent: aBlock [
        <category: 'accessing'>
        ^self at: key ifPresent: aBlock ifAbsent: [nil]
    ]

    at: key ifPresent: aBlock ifAbsent: absentBlock [
        <category: 'accessing'>
        ^aBlock cull: (self at: key ifAbsent: [^absentBlock value])
    ]

    at: key ifPresent: aBlock ifAbsentPut: absentBlock [
        <category: 'accessing'>
        ^self at: key ifPresent: aBlock ifAbsent: [self at: key put: absentBlock value]
    ]

    at: key put: value [
        <category: 'accessing'>
        <often>
        | index slot |
        index := self scanFor: key.
        slot := array at: index.
        (self isEntry: slot)
            ifTrue: [slot value: value]
            ifFalse: [self atNewIndex: index put: (Association key: key value: value)].
        ^value
    ]

    at: key update: aBlock [
        <category: 'accessing'>
        ^self at: key put: (aBlock value: (self at: key))
    ]

    at: key update: aBlock initial: initialValue [
        <category: 'accessing'>
        ^self at: key put: (self at: key ifPresent: aBlock ifAbsent: [initialValue value])
    ]

    at: key at: innerKey [
        <category: 'accessing'>
        ^(self at: key) at: innerKey
    ]

    at: key at: innerKey ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self at: key ifAbsent: [^absentBlock value]) at: innerKey ifAbsent: absentBlock
    ]

    at: key at: innerKey ifAbsentPut: aBlock [
        <category: 'accessing'>
        ^(self at: key ifAbsentPut: [self copyEmpty]) at: innerKey ifAbsentPut: aBlock
    ]

    at: key at: innerKey put: value [
        <category: 'accessing'>
        ^(self at: key ifAbsentPut: [self copyEmpty]) at: innerKey put: value
    ]

    associationAt: key [
        <category: 'accessing'>
        ^self associationAt: key ifAbsent: [self errorKeyNotFound: key]
    ]

    associationAt: key ifAbsent: absentBlock [
        <category: 'accessing'>
        ^(self entryAt: key) ifNil: [absentBlock value]
    ]

    associationAt: key ifPresent: aBlock [
        <category: 'accessing'>
        ^aBlock cull: (self associationAt: key ifAbsent: [^nil])
    ]

    associationAt: key ifPresent: aBlock ifAbsent: absentBlock [
        <category: 'accessing'>
        ^aBlock cull: (self associationAt: key ifAbsent: [^absentBlock value])
    ]

    associations [
        <category: 'accessing'>
        ^Array new: self size streamContents: [:stream | self associationsDo: [:each | stream nextPut: each]]
    ]

    keys [
        <category: 'accessing'>
        ^Array new: self size streamContents: [:stream | self keysDo: [:key | stream nextPut: key]]
    ]

    values [
        <category: 'accessing'>
        ^Array new: self size streamContents: [:stream | self valuesDo: [:each | stream nextPut: each]]
    ]

    keysSortedSafe [
        "Answer the keys in order, even if they are of kinds that cannot be compared."
        <category: 'accessing'>
        ^self keys sort: [:a :b | self listsKey: a before: b]
    ]

    keyAtValue: value [
        <category: 'accessing'>
        ^self keyAtValue: value ifAbsent: [self errorValueNotFound: value]
    ]

    keyAtValue: value ifAbsent: absentBlock [
        <category: 'accessing'>
        self keysAndValuesDo: [:key :each | each = value ifTrue: [^key]].
        ^absentBlock value
    ]

    keyAtIdentityValue: value [
        <category: 'accessing'>
        ^self keyAtIdentityValue: value ifAbsent: [self errorValueNotFound: value]
    ]

    keyAtIdentityValue: value ifAbsent: absentBlock [
        <category: 'accessing'>
        self keysAndValuesDo: [:key :each | each == value ifTrue: [^key]].
        ^absentBlock value
    ]

    keyForIdentity: value [
        <category: 'accessing'>
        ^self keyAtIdentityValue: value ifAbsent: [nil]
    ]

    keysSortedSafely [
        <category: 'accessing'>
        ^self keysSortedSafe
    ]

    bindingOf: key [
        <category: 'accessing'>
        ^self associationAt: key ifAbsent: [nil]
    ]

    add: anAssociation [
        "For a new key, anAssociation itself becomes the entry."
        <category: 'adding'>
        | index slot |
        index := self scanFor: anAssociation key.
        slot := array at: index.
        (self isEntry: slot) ifTrue: [slot value: anAssociation value] ifFalse: [self atNewIndex: index put: anAssociation].
        ^anAssociation
    ]

    addAll: associations [
        <category: 'adding'>
        associations associationsDo: [:each | self at: each key put: each value].
        ^associations
    ]

    removeKey: key [
        <category: 'removing'>
        ^self removeKey: key ifAbsent: [self errorKeyNotFound: key]
    ]

    removeKey: key ifAbsent: absentBlock [
        <category: 'removing'>
        | index slot |
        index := self scanFor: key.
        slot := array at: index.
        (self isEntry: slot) ifFalse: [^absentBlock value].
        self vacate: index.
        ^slot value
    ]

    removeKeys: keys [
        <category: 'removing'>
        keys do: [:key | self removeKey: key]
    ]

    removeAllKeys: keys [
        <category: 'removing'>
        self removeKeys: keys
    ]

    removeAllKeys: keys ifAbsent: aBlock [
        <category: 'removing'>
        keys do: [:key | self removeKey: key ifAbsent: [aBlock cull: key]]
    ]

    keysAndValuesRemove: aBlock [
        <category: 'removing'>
        self associations do: [:each | (aBlock value: each key value: each value) ifTrue: [self removeKey: each key]]
    ]

    removeAllSuchThat: aBlock [
        <category: 'removing'>
        self keysAndValuesRemove: [:key :value | aBlock value: value]
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        ^self shouldNotImplement
    ]

    isDictionary [
        <category: 'testing'>
        ^true
    ]

    includesKey: key [
        <category: 'testing'>
        <often>
        ^(self entryAt: key) notNil
    ]

    includesAssociation: anAssociation [
        <category: 'testing'>
        ^(self at: anAssociation key ifAbsent: [^false]) = anAssociation value
    ]

    includesIdentity: value [
        <category: 'testing'>
        ^self identityIncludes: value
    ]

    associationsDo: aBlock [
        <category: 'enumerating'>
        self entriesDo: aBlock
    ]

    keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        self associationsDo: [:each | aBlock value: each key value: each value]
    ]

    keysDo: aBlock [
        <category: 'enumerating'>
        self associationsDo: [:each | aBlock value: each key]
    ]

    valuesDo: aBlock [
        <category: 'enumerating'>
        self associationsDo: [:each | aBlock value: each value]
    ]

    do: aBlock [
        <category: 'enumerating'>
        self valuesDo: aBlock
    ]

    fillFrom: aDictionary with: aBlock [
        <category: 'enumerating'>
        aDictionary keysAndValuesDo: [:key :value | self at: key put: (aBlock value: value)]
    ]

    collect: aBlock as: aClass [
        <category: 'enumerating'>
        ^(aClass includesBehavior: Dictionary)
            ifTrue: [self collect: aBlock into: aClass new]
            ifFalse: [super collect: aBlock as: aClass]
    ]

    select: aBlock [
        <category: 'enumerating'>
        ^self associationsSelect: [:each | aBlock value: each value]
    ]

    associationsSelect: aBlock [
        <category: 'enumerating'>
        | selected |
        selected := self copyEmpty.
        self associationsDo: [:each | (aBlock value: each) ifTrue: [selected at: each key put: each value]].
        ^selected
    ]

    flatCollect: aBlock [
        <category: 'enumerating'>
        ^self flatCollect: aBlock as: OrderedCollection
    ]

    groupedBy: aBlock [
        <category: 'enumerating'>
        ^(self associations groupedBy: [:each | aBlock value: each value]) collect: [:group | self species withAll: group]
    ]

    bindingsDo: aBlock [
        <category: 'enumerating'>
        self associationsDo: aBlock
    ]

    union: aDictionary [
        <category: 'set operations'>
        ^self , aDictionary
    ]

    intersection: aDictionary [
        <category: 'set operations'>
        ^self associationsSelect: [:each | aDictionary includesAssociation: each]
    ]

    difference: aCollection [
        "Answer the entries whose values are not elements of aCollection."
        <category: 'set operations'>
        ^self copyWithoutAll: aCollection asSet
    ]

    = other [
        <category: 'comparing'>
        self == other ifTrue: [^true].
        (self species == other species and: [self size = other size]) ifFalse: [^false].
        self associationsDo: [:each | (other includesAssociation: each) ifFalse: [^false]].
        ^true
    ]

    hash [
        <category: 'comparing'>
        | hash |
        hash := self size.
        self keysAndValuesDo: [:key :value |
            hash := hash bitXor: ((self hashOf: key) hashMultiply bitXor: value hash) hashMultiply].
        ^hash
    ]

    postCopy [
        <category: 'copying'>
        array := array collect: [:slot | (self isEntry: slot) ifTrue: [slot copy] ifFalse: [slot]]
    ]

    asDictionary [
        <category: 'converting'>
        ^self class == Dictionary ifTrue: [self] ifFalse: [super asDictionary]
    ]

    printElementsOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(.
        self keysSortedSafe do: [:key | aStream print: key; nextPutAll: '->'; print: (self at: key); space].
        aStream nextPut: $)
    ]

    storeOn: aStream [
        <category: 'printing'>
        self storeAdding: self associations on: aStream
    ]

    newTable: size [
        <category: 'private'>
        ^AssociationTable new: size
    ]

    keyOf: entry [
        <category: 'hashing'>
        ^entry key
    ]

    errorKeyNotFound: key [
        <category: 'private'>
        ^KeyNotFound signalFor: key in: self
    ]

    errorValueNotFound: value [
        <category: 'private'>
        ^ValueNotFound signalFor: value in: self
    ]

    listsKey: a before: b [
        <category: 'private'>
        ((a isString and: [b isString]) or: [a isNumber and: [b isNumber]]) ifTrue: [^a <= b].
        ^a class == b class ifTrue: [a printString <= b printString] ifFalse: [a class name <= b class name]
    ]
]
