Object subclass: Collection [
    <comment: 'I am the root of the collections. A subclass that defines do: can be searched, enumerated and
        converted; one that also defines add: and remove:ifAbsent: can grow and shrink.'>
    <category: 'Collections-Abstract'>

    Collection class >> empty [
        <category: 'instance creation'>
        ^self new
    ]

    Collection class >> ofSize: size [
        "Answer an instance whose first size indexes can be stored into, if it has indexes."
        <category: 'instance creation'>
        ^self new: size
    ]

    Collection class >> newFrom: aCollection [
        <category: 'instance creation'>
        ^self withAll: aCollection
    ]

    Collection class >> withAll: aCollection [
        <category: 'instance creation'>
        ^(self new: aCollection size) addAll: aCollection; yourself
    ]

    Collection class >> with: a [
        <category: 'instance creation'>
        ^self new add: a; yourself
    ]

    Collection class >> with: a with: b [
        <category: 'instance creation'>
        ^self new add: a; add: b; yourself
    ]

    Collection class >> with: a with: b with: c [
        <category: 'instance creation'>
        ^self new add: a; add: b; add: c; yourself
    ]

    Collection class >> with: a with: b with: c with: d [
        <category: 'instance creation'>
        ^self new add: a; add: b; add: c; add: d; yourself
    ]

    Collection class >> with: a with: b with: c with: d with: e [
        <category: 'instance creation'>
        ^self new add: a; add: b; add: c; add: d; add: e; yourself
    ]

    Collection class >> with: a with: b with: c with: d with: e with: f [
        <category: 'instance creation'>
        ^self new add: a; add: b; add: c; add: d; add: e; add: f; yourself
    ]

    Collection class >> newFromArray: anArray [
        <category: 'instance creation'>
        ^self newFrom: anArray
    ]

    Collection class >> <- anArray [
        <category: 'instance creation'>
        ^self newFromArray: anArray
    ]

    size [
        <category: 'accessing'>
        ^self count: [:each | true]
    ]

    capacity [
        <category: 'accessing'>
        ^self size
    ]

    anyOne [
        <category: 'accessing'>
        self do: [:each | ^each].
        ^self errorEmptyCollection
    ]

    atRandom [
        <category: 'accessing'>
        self emptyCheck.
        ^self asArray at: self size atRandom
    ]

    atRandom: aGenerator [
        <category: 'accessing'>
        self emptyCheck.
        ^self asArray at: (aGenerator nextInteger: self size)
    ]

    contents [
        <category: 'accessing'>
        ^self
    ]

    atRandomWeighting: aBlock [
        <category: 'accessing'>
        ^self atRandom: SharedRandom globalGenerator weighting: aBlock
    ]

    atRandom: aGenerator weighting: aBlock [
        "Answer an element, with a chance in proportion to what aBlock answers for it."
        <category: 'accessing'>
        | elements weights point |
        self emptyCheck.
        elements := self asArray.
        weights := elements collect: aBlock.
        point := aGenerator next * weights sum.
        ^elements at: (weights findFirst: [:each | (point := point - each) < 0]) ifAbsent: [elements last]
    ]

    add: anObject [
        <category: 'adding'>
        ^self subclassResponsibility
    ]

    add: anObject withOccurrences: count [
        <category: 'adding'>
        count timesRepeat: [self add: anObject].
        ^anObject
    ]

    addAll: aCollection [
        <category: 'adding'>
        (self distinctFromSelf: aCollection) do: [:each | self add: each].
        ^aCollection
    ]

    addIfNotPresent: anObject [
        <category: 'adding'>
        (self includes: anObject) ifFalse: [self add: anObject].
        ^anObject
    ]

    remove: anObject [
        <category: 'removing'>
        ^self remove: anObject ifAbsent: [self errorNotFound: anObject]
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        ^self subclassResponsibility
    ]

    removeAll [
        <category: 'removing'>
        self asArray do: [:each | self remove: each]
    ]

    removeAll: aCollection [
        <category: 'removing'>
        (self distinctFromSelf: aCollection) do: [:each | self remove: each].
        ^aCollection
    ]

    removeAllFoundIn: aCollection [
        <category: 'removing'>
        (self distinctFromSelf: aCollection) do: [:each | self remove: each ifAbsent: [nil]].
        ^aCollection
    ]

    removeAllSuchThat: aBlock [
        <category: 'removing'>
        (self asArray select: aBlock) do: [:each | self remove: each]
    ]

    isCollection [
        <category: 'testing'>
        ^true
    ]

    isEmpty [
        <category: 'testing'>
        <often>
        ^self size = 0
    ]

    isEmptyOrNil [
        <category: 'testing'>
        ^self isEmpty
    ]

    isNotEmpty [
        <category: 'testing'>
        ^self isEmpty not
    ]

    notEmpty [
        <category: 'testing'>
        <often>
        ^self isEmpty not
    ]

    ifEmpty: emptyBlock [
        <category: 'testing'>
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [self]
    ]

    ifNotEmpty: aBlock [
        <category: 'testing'>
        ^self isEmpty ifTrue: [self] ifFalse: [aBlock cull: self]
    ]

    ifEmpty: emptyBlock ifNotEmpty: aBlock [
        <category: 'testing'>
        ^self isEmpty ifTrue: [emptyBlock value] ifFalse: [aBlock cull: self]
    ]

    ifNotEmpty: aBlock ifEmpty: emptyBlock [
        <category: 'testing'>
        ^self ifEmpty: emptyBlock ifNotEmpty: aBlock
    ]

    includes: anObject [
        <category: 'testing'>
        ^self anySatisfy: [:each | each = anObject]
    ]

    identityIncludes: anObject [
        <category: 'testing'>
        ^self anySatisfy: [:each | each == anObject]
    ]

    includesAll: aCollection [
        <category: 'testing'>
        ^aCollection allSatisfy: [:each | self includes: each]
    ]

    includesAllOf: aCollection [
        <category: 'testing'>
        ^self includesAll: aCollection
    ]

    includesAny: aCollection [
        <category: 'testing'>
        ^aCollection anySatisfy: [:each | self includes: each]
    ]

    includesAnyOf: aCollection [
        <category: 'testing'>
        ^self includesAny: aCollection
    ]

    contains: aBlock [
        <category: 'testing'>
        ^self anySatisfy: aBlock
    ]

    anySatisfy: aBlock [
        <category: 'testing'>
        self do: [:each | (aBlock value: each) ifTrue: [^true]].
        ^false
    ]

    allSatisfy: aBlock [
        <category: 'testing'>
        self do: [:each | (aBlock value: each) ifFalse: [^false]].
        ^true
    ]

    noneSatisfy: aBlock [
        <category: 'testing'>
        ^(self anySatisfy: aBlock) not
    ]

    occurrencesOf: anObject [
        <category: 'testing'>
        ^self count: [:each | each = anObject]
    ]

    , aCollection [
        <category: 'copying'>
        ^self copy addAll: aCollection; yourself
    ]

    copyEmpty [
        <category: 'copying'>
        ^self species new
    ]

    copyWith: anObject [
        <category: 'copying'>
        ^self copy add: anObject; yourself
    ]

    copyWithout: anObject [
        <category: 'copying'>
        ^self reject: [:each | each = anObject]
    ]

    copyWithoutAll: aCollection [
        <category: 'copying'>
        ^self reject: [:each | aCollection includes: each]
    ]

    copyWithAll: aCollection [
        <category: 'copying'>
        ^self , aCollection
    ]

    copyWithoutFirstOccurrenceOf: anObject [
        <category: 'copying'>
        | isFound |
        isFound := false.
        ^self reject: [:each | isFound not and: [isFound := each = anObject]]
    ]

    copyWithoutFirst: anObject [
        <category: 'copying'>
        ^self copyWithoutFirstOccurrenceOf: anObject
    ]

    copyWithoutDuplicates [
        <category: 'copying'>
        ^self asArray copyWithoutDuplicates
    ]

    union: aCollection [
        "Answer the elements of either collection, each once."
        <category: 'set operations'>
        ^self species withAll: (OrderedCollection new addAll: self; addAll: aCollection; removeDuplicates; yourself)
    ]

    intersection: aCollection [
        "Answer the elements of both collections, each once."
        <category: 'set operations'>
        | remaining |
        remaining := Set withAll: aCollection.
        ^self select: [:each | (remaining includes: each) and: [remaining remove: each. true]]
    ]

    difference: aCollection [
        <category: 'set operations'>
        ^self copyWithoutAll: aCollection
    ]

    | aCollection [
        <category: 'set operations'>
        ^self union: aCollection
    ]

    & aCollection [
        <category: 'set operations'>
        ^self intersection: aCollection
    ]

    \ aCollection [
        <category: 'set operations'>
        ^self difference: aCollection
    ]

    hash [
        "Equal collections may enumerate in different orders, so the order must not count."
        <category: 'comparing'>
        ^self inject: self size hashMultiply into: [:hash :each | hash bitXor: each hash hashMultiply]
    ]

    asArray [
        <category: 'converting'>
        ^Array withAll: self
    ]

    asBag [
        <category: 'converting'>
        ^Bag withAll: self
    ]

    asByteArray [
        <category: 'converting'>
        ^ByteArray withAll: self
    ]

    asCollection [
        <category: 'converting'>
        ^self
    ]

    asDictionary [
        <category: 'converting'>
        ^Dictionary newFrom: self
    ]

    asFloatArray [
        <category: 'converting'>
        ^FloatArray withAll: self
    ]

    asIdentitySet [
        <category: 'converting'>
        ^IdentitySet withAll: self
    ]

    asIntegerArray [
        <category: 'converting'>
        ^IntegerArray withAll: self
    ]

    asLinkedList [
        <category: 'converting'>
        ^LinkedList withAll: self
    ]

    asOrderedCollection [
        <category: 'converting'>
        ^OrderedCollection withAll: self
    ]

    asOrderedDictionary [
        <category: 'converting'>
        ^OrderedDictionary newFrom: self
    ]

    asSet [
        <category: 'converting'>
        ^Set withAll: self
    ]

    asSortedCollection [
        <category: 'converting'>
        ^SortedCollection withAll: self
    ]

    asSortedCollection: sortBlock [
        <category: 'converting'>
        ^(SortedCollection sortBlock: sortBlock) addAll: self; yourself
    ]

    asWordArray [
        <category: 'converting'>
        ^WordArray withAll: self
    ]

    asNewArray [
        <category: 'converting'>
        ^Array withAll: self
    ]

    asRunArray [
        <category: 'converting'>
        ^RunArray withAll: self
    ]

    asFloat32Array [
        <category: 'converting'>
        ^Float32Array withAll: self
    ]

    asFloat64Array [
        <category: 'converting'>
        ^Float64Array withAll: self
    ]

    sorted [
        <category: 'sorting'>
        ^(Array withAll: self) sort
    ]

    sorted: sortBlock [
        <category: 'sorting'>
        ^(Array withAll: self) sort: sortBlock
    ]

    printOn: aStream [
        <category: 'printing'>
        self printNameOn: aStream.
        self printElementsOn: aStream
    ]

    printNameOn: aStream [
        <category: 'printing'>
        super printOn: aStream
    ]

    printElementsOn: aStream [
        <category: 'printing'>
        aStream nextPut: $(.
        self printOn: aStream delimiter: ' '.
        aStream nextPut: $)
    ]

    printOn: aStream delimiter: aString [
        <category: 'printing'>
        self do: [:each | aStream print: each] separatedBy: [aStream nextPutAll: aString]
    ]

    storeOn: aStream [
        <category: 'printing'>
        self storeAdding: self on: aStream
    ]

    asStringOn: aStream delimiter: aString [
        <category: 'printing'>
        self do: [:each | aStream nextPutAll: each asString] separatedBy: [aStream nextPutAll: aString]
    ]

    asStringOn: aStream delimiter: aString last: lastString [
        <category: 'printing'>
        | remaining |
        remaining := self size.
        self
            do: [:each | aStream nextPutAll: each asString. remaining := remaining - 1]
            separatedBy: [aStream nextPutAll: (remaining = 1 ifTrue: [lastString] ifFalse: [aString])]
    ]

    asCommaString [
        <category: 'printing'>
        ^String streamContents: [:stream | self asStringOn: stream delimiter: ', ']
    ]

    asCommaStringAnd [
        <category: 'printing'>
        ^String streamContents: [:stream | self asStringOn: stream delimiter: ', ' last: ' and ']
    ]

    printOn: aStream delimiter: aString last: lastString [
        <category: 'printing'>
        (self collect: [:each | each printString] as: Array) asStringOn: aStream delimiter: aString last: lastString
    ]

    asMultilineString [
        <category: 'printing'>
        ^String streamContents: [:stream | self do: [:each | stream nextPutAll: each asString] separatedBy: [stream cr]]
    ]

    distinctFromSelf: aCollection [
        "Answer aCollection in a form that can be enumerated while the receiver changes."
        <category: 'private'>
        ^aCollection == self ifTrue: [self copy] ifFalse: [aCollection]
    ]

    emptyCheck [
        <category: 'private'>
        self isEmpty ifTrue: [self errorEmptyCollection]
    ]

    errorEmptyCollection [
        <category: 'private'>
        ^CollectionIsEmpty signalWith: self
    ]

    errorNotFound: anObject [
        <category: 'private'>
        ^NotFound signalFor: anObject in: self
    ]

    errorSizeMismatch [
        <category: 'private'>
        ^SizeMismatch new signal
    ]

    storeAdding: elements on: aStream [
        <category: 'private'>
        aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new)'.
        elements do: [:each | aStream nextPutAll: ' add: '; store: each; nextPut: $;].
        self isEmpty ifFalse: [aStream nextPutAll: ' yourself'].
        aStream nextPut: $)
    ]
]
