SequenceableCollection subclass: OrderedCollection [
    | array firstIndex lastIndex |
    <comment: 'I am a sequence that grows and shrinks at either end in constant amortised time. My elements
        are in array, from firstIndex to lastIndex, and the rest of it is nil.'>
    <category: 'Collections-Sequenceable'>

    OrderedCollection class >> new [
        <category: 'instance creation'>
        ^self new: 8
    ]

    OrderedCollection class >> new: capacity [
        <category: 'instance creation'>
        ^self basicNew setCollection: (Array new: capacity)
    ]

    OrderedCollection class >> new: size withAll: anObject [
        <category: 'instance creation'>
        ^(self ofSize: size) atAllPut: anObject; yourself
    ]

    OrderedCollection class >> ofSize: size [
        <category: 'instance creation'>
        ^(self new: 0) setContents: (Array new: size)
    ]

    size [
        <category: 'accessing'>
        <often>
        ^lastIndex - firstIndex + 1
    ]

    capacity [
        <category: 'accessing'>
        ^array size
    ]

    at: index [
        <category: 'accessing'>
        <often>
        | position |
        position := index + firstIndex - 1.
        (index < 1 or: [position > lastIndex]) ifTrue: [^self errorSubscriptBounds: index].
        ^array at: position
    ]

    at: index put: anObject [
        <category: 'accessing'>
        <often>
        | position |
        position := index + firstIndex - 1.
        (index < 1 or: [position > lastIndex]) ifTrue: [^self errorSubscriptBounds: index].
        ^array at: position put: anObject
    ]

    at: index ifAbsentPut: aBlock [
        "Grow to index if need be. A nil element counts as absent."
        <category: 'accessing'>
        [self size < index] whileTrue: [self addLast: nil].
        ^(self at: index) ifNil: [self at: index put: aBlock value]
    ]

    isEmpty [
        <category: 'testing'>
        ^firstIndex > lastIndex
    ]

    add: anObject [
        <category: 'adding'>
        <often>
        ^self addLast: anObject
    ]

    addLast: anObject [
        <category: 'adding'>
        <often>
        lastIndex = array size ifTrue: [self makeRoomAtLast].
        ^array at: (lastIndex := lastIndex + 1) put: anObject
    ]

    addFirst: anObject [
        <category: 'adding'>
        firstIndex = 1 ifTrue: [self makeRoomAtFirst].
        ^array at: (firstIndex := firstIndex - 1) put: anObject
    ]

    addAllLast: aCollection [
        <category: 'adding'>
        (self distinctFromSelf: aCollection) do: [:each | self addLast: each].
        ^aCollection
    ]

    addAllFirst: aCollection [
        <category: 'adding'>
        aCollection asArray reverseDo: [:each | self addFirst: each].
        ^aCollection
    ]

    add: anObject after: oldObject [
        <category: 'adding'>
        ^self add: anObject afterIndex: (self indexOfPresent: oldObject)
    ]

    add: anObject before: oldObject [
        <category: 'adding'>
        ^self add: anObject beforeIndex: (self indexOfPresent: oldObject)
    ]

    add: anObject afterIndex: index [
        <category: 'adding'>
        ^self add: anObject beforeIndex: index + 1
    ]

    add: anObject beforeIndex: index [
        <category: 'adding'>
        self openGapOf: 1 at: index.
        ^array at: firstIndex + index - 1 put: anObject
    ]

    addAll: aCollection after: oldObject [
        <category: 'adding'>
        ^self addAll: aCollection afterIndex: (self indexOfPresent: oldObject)
    ]

    addAll: aCollection before: oldObject [
        <category: 'adding'>
        ^self addAll: aCollection beforeIndex: (self indexOfPresent: oldObject)
    ]

    addAll: aCollection afterIndex: index [
        <category: 'adding'>
        ^self addAll: aCollection beforeIndex: index + 1
    ]

    addAll: aCollection beforeIndex: index [
        <category: 'adding'>
        | elements |
        elements := aCollection asArray.
        self openGapOf: elements size at: index.
        self replaceFrom: index to: index + elements size - 1 with: elements startingAt: 1.
        ^aCollection
    ]

    addAllFirstUnlessAlreadyPresent: aCollection [
        <category: 'adding'>
        aCollection asArray reverseDo: [:each | (self includes: each) ifFalse: [self addFirst: each]].
        ^aCollection
    ]

    removeFirst [
        <category: 'removing'>
        <often>
        | element |
        firstIndex > lastIndex ifTrue: [^self errorEmptyCollection].
        element := array at: firstIndex.
        array at: firstIndex put: nil.
        firstIndex := firstIndex + 1.
        ^element
    ]

    removeLast [
        <category: 'removing'>
        <often>
        | element |
        firstIndex > lastIndex ifTrue: [^self errorEmptyCollection].
        element := array at: lastIndex.
        array at: lastIndex put: nil.
        lastIndex := lastIndex - 1.
        ^element
    ]

    removeFirst: count [
        <category: 'removing'>
        count > self size ifTrue: [^self errorSubscriptBounds: count].
        ^(Array new: count) fillByIndex: [:index | self removeFirst]
    ]

    removeLast: count [
        <category: 'removing'>
        count > self size ifTrue: [^self errorSubscriptBounds: count].
        ^((Array new: count) fillByIndex: [:index | self removeLast]) reverseInPlace
    ]

    removeAt: index [
        "Close the gap from the nearer end."
        <category: 'removing'>
        | element position |
        element := self at: index.
        position := firstIndex + index - 1.
        index <= (self size // 2)
            ifTrue: [
                array replaceFrom: firstIndex + 1 to: position with: array startingAt: firstIndex.
                array at: firstIndex put: nil.
                firstIndex := firstIndex + 1]
            ifFalse: [
                array replaceFrom: position to: lastIndex - 1 with: array startingAt: position + 1.
                self shrinkTo: self size - 1].
        ^element
    ]

    removeAtIndex: index [
        <category: 'removing'>
        ^self removeAt: index
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        ^self removeAt: (self indexOf: anObject ifAbsent: [^absentBlock value])
    ]

    removeAll [
        <category: 'removing'>
        self setCollection: (Array new: 8)
    ]

    reset [
        "Remove every element, but keep the capacity."
        <category: 'removing'>
        self setCollection: (Array new: array size)
    ]

    removeAllSuchThat: aBlock [
        "Nothing is removed until aBlock has judged every element, in case it never returns."
        <category: 'removing'>
        self setContents: (self asArray reject: aBlock)
    ]

    removeDuplicates [
        <category: 'removing'>
        | seen |
        seen := Set new.
        self removeAllSuchThat: [:each | (seen includes: each) or: [seen add: each. false]]
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <category: 'replacing'>
        (replacement == self or: [start < 1 or: [stop > self size]])
            ifTrue: [^super replaceFrom: start to: stop with: replacement startingAt: replacementStart].
        array replaceFrom: firstIndex + start - 1 to: firstIndex + stop - 1 with: replacement startingAt: replacementStart
    ]

    sort: sortBlock [
        <category: 'replacing'>
        array sortFrom: firstIndex to: lastIndex by: sortBlock
    ]

    do: aBlock [
        "This also visits what aBlock adds at the end, even if that moves the elements."
        <category: 'enumerating'>
        <often>
        | index |
        index := 0.
        [index <= (lastIndex - firstIndex)] whileTrue: [
            aBlock value: (array at: firstIndex + index).
            index := index + 1]
    ]

    select: aBlock [
        <category: 'enumerating'>
        | selected |
        selected := self copyEmpty.
        self do: [:each | (aBlock value: each) ifTrue: [selected addLast: each]].
        ^selected
    ]

    collect: aBlock [
        <category: 'enumerating'>
        | results |
        results := self blankWithCapacity: self size.
        self do: [:each | results addLast: (aBlock value: each)].
        ^results
    ]

    postCopy [
        <category: 'copying'>
        array := array copy
    ]

    copyEmpty [
        <category: 'copying'>
        ^self species new
    ]

    , aCollection [
        <category: 'copying'>
        ^self copy addAll: aCollection; yourself
    ]

    copyWith: anObject [
        <category: 'copying'>
        ^self copy add: anObject; yourself
    ]

    reversed [
        <category: 'copying'>
        | reversed |
        reversed := self blankWithCapacity: self size.
        self reverseDo: [:each | reversed addLast: each].
        ^reversed
    ]

    asArray [
        <category: 'converting'>
        ^array copyFrom: firstIndex to: lastIndex
    ]

    asOrderedCollection [
        <category: 'converting'>
        ^self class == OrderedCollection ifTrue: [self] ifFalse: [super asOrderedCollection]
    ]

    setCollection: anArray [
        <category: 'private'>
        array := anArray.
        firstIndex := 1.
        lastIndex := 0
    ]

    setContents: anArray [
        <category: 'private'>
        array := anArray.
        firstIndex := 1.
        lastIndex := anArray size
    ]

    indexOfPresent: anObject [
        <category: 'private'>
        ^self indexOf: anObject ifAbsent: [self errorNotFound: anObject]
    ]

    shrinkTo: size [
        <category: 'private'>
        array from: firstIndex + size to: lastIndex put: nil.
        lastIndex := firstIndex + size - 1
    ]

    openGapOf: count at: index [
        <category: 'private'>
        | position |
        (index isInteger and: [index between: 1 and: self size + 1]) ifFalse: [^self errorSubscriptBounds: index].
        lastIndex + count > array size ifTrue: [self moveLeaving: 0 andAtLast: (self size max: count)].
        position := firstIndex + index - 1.
        array replaceFrom: position + count to: lastIndex + count with: array startingAt: position.
        lastIndex := lastIndex + count
    ]

    makeRoomAtLast [
        "Some of the room at the other end stays, so that adding at both ends in turn does not copy each time."
        <category: 'private'>
        <seldom>
        self moveLeaving: (firstIndex - 1 min: self size // 2) andAtLast: (self size max: 8)
    ]

    makeRoomAtFirst [
        <category: 'private'>
        <seldom>
        self moveLeaving: (self size max: 8) andAtLast: (array size - lastIndex min: self size // 2)
    ]

    moveLeaving: roomAtFirst andAtLast: roomAtLast [
        <category: 'private'>
        | size |
        size := self size.
        array := (array class new: roomAtFirst + size + roomAtLast)
            replaceFrom: roomAtFirst + 1 to: roomAtFirst + size with: array startingAt: firstIndex;
            yourself.
        firstIndex := roomAtFirst + 1.
        lastIndex := roomAtFirst + size
    ]

    insert: anObject before: position [
        "Subclasses use this. position is an index into array."
        <category: 'private'>
        ^self add: anObject beforeIndex: position - firstIndex + 1
    ]

    blankWithCapacity: capacity [
        <category: 'private'>
        ^self species new: capacity
    ]

    removeIndex: position [
        "Code that was written for Pharo uses this. position is an index into array, and firstIndex must not move."
        <category: 'private'>
        array replaceFrom: position to: lastIndex - 1 with: array startingAt: position + 1.
        self shrinkTo: self size - 1
    ]
]
