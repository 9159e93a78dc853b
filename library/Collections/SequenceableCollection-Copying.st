SequenceableCollection extend [
    , aCollection [
        <category: 'copying'>
        ^self copyReplaceFrom: self size + 1 to: self size with: aCollection
    ]

    copyEmpty [
        <category: 'copying'>
        ^self species new: 0
    ]

    copyFrom: start to: stop [
        <category: 'copying'>
        <often>
        | size |
        size := stop - start + 1 max: 0.
        ^(self blankOfSize: size) replaceFrom: 1 to: size with: self startingAt: start; yourself
    ]

    first: count [
        <category: 'copying'>
        ^self copyFrom: 1 to: count
    ]

    last: count [
        <category: 'copying'>
        ^self copyFrom: self size - count + 1 to: self size
    ]

    allButFirst [
        <category: 'copying'>
        ^self allButFirst: 1
    ]

    allButFirst: count [
        <category: 'copying'>
        ^self copyFrom: count + 1 to: self size
    ]

    allButLast [
        <category: 'copying'>
        ^self allButLast: 1
    ]

    allButLast: count [
        <category: 'copying'>
        ^self copyFrom: 1 to: self size - count
    ]

    copyAfter: anObject [
        <category: 'copying'>
        ^self allButFirst: (self indexOf: anObject ifAbsent: [self size])
    ]

    copyAfterLast: anObject [
        <category: 'copying'>
        ^self allButFirst: (self lastIndexOf: anObject ifAbsent: [self size])
    ]

    copyUpTo: anObject [
        <category: 'copying'>
        ^self first: (self indexOf: anObject ifAbsent: [self size + 1]) - 1
    ]

    copyUpToLast: anObject [
        <category: 'copying'>
        ^self first: (self lastIndexOf: anObject ifAbsent: [self size + 1]) - 1
    ]

    copyUpThrough: anObject [
        <category: 'copying'>
        ^self first: (self indexOf: anObject ifAbsent: [self size])
    ]

    copyLast: count [
        <category: 'copying'>
        ^self last: count
    ]

    copyWith: anObject [
        <category: 'copying'>
        ^(self grownBy: 1) at: self size + 1 put: anObject; yourself
    ]

    copyWithFirst: anObject [
        <category: 'copying'>
        ^self copyReplaceFrom: 1 to: 0 with: {anObject}
    ]

    copyWithoutFirst [
        <category: 'copying'>
        ^self allButFirst
    ]

    copyWithoutIndex: index [
        <category: 'copying'>
        ^self copyReplaceFrom: index to: index with: #()
    ]

    copyWithoutDuplicates [
        <category: 'copying'>
        ^self intersection: self
    ]

    copyReplaceFrom: start to: stop with: replacement [
        "When stop is start - 1, this inserts before start."
        <category: 'copying'>
        | end size |
        end := start - 1 + replacement size.
        size := end + self size - stop.
        ^(self blankOfSize: size)
            replaceFrom: 1 to: start - 1 with: self startingAt: 1;
            replaceFrom: start to: end with: replacement asIndexable startingAt: 1;
            replaceFrom: end + 1 to: size with: self startingAt: stop + 1;
            yourself
    ]

    copyReplaceFrom: start to: stop withObject: anObject [
        <category: 'copying'>
        ^self copyReplaceFrom: start to: (stop min: self size) with: (Array new: (stop - start + 1 max: 1) withAll: anObject)
    ]

    copyReplaceAll: oldSequence with: newSequence [
        <category: 'copying'>
        ^self variantWrittenBy: [:stream |
            oldSequence
                split: self
                indicesDo: [:start :stop |
                    stream next: stop - start + 1 putAll: self startingAt: start.
                    stop < self size ifTrue: [stream nextPutAll: newSequence]]]
    ]

    copyReplacing: oldObject withObject: newObject [
        <category: 'copying'>
        ^self changeableCopy replaceAll: oldObject with: newObject; yourself
    ]

    grownBy: count [
        <category: 'copying'>
        ^(self blankOfSize: self size + count) replaceFrom: 1 to: self size with: self startingAt: 1; yourself
    ]

    forceTo: size paddingWith: anObject [
        <category: 'copying'>
        ^(self blankOfSize: size) fillByIndex: [:index | self at: index ifAbsent: [anObject]]
    ]

    forceTo: size paddingStartWith: anObject [
        <category: 'copying'>
        ^(self blankOfSize: size) fillByIndex: [:index | self at: index - (size - self size max: 0) ifAbsent: [anObject]]
    ]

    reversed [
        <category: 'copying'>
        ^(self blankOfSize: self size) fillByIndex: [:index | self at: self size + 1 - index]
    ]

    reverse [
        <category: 'copying'>
        ^self reversed
    ]

    shuffled [
        <category: 'copying'>
        ^self changeableCopy shuffle
    ]

    shuffledBy: aGenerator [
        <category: 'copying'>
        ^self changeableCopy shuffleBy: aGenerator
    ]

    concatenation [
        <category: 'copying'>
        ^self gather: [:each | each]
    ]

    takeFirst: count [
        "Unlike first:, this answers fewer elements when there are fewer."
        <category: 'copying'>
        ^self first: (count min: self size)
    ]

    truncatedToSize: limit [
        <category: 'copying'>
        ^self first: (limit min: self size)
    ]

    splitOn: separator [
        "separator is an element, a sequence, or a block that recognises separating elements."
        <category: 'splitting and joining'>
        ^separator split: self
    ]

    split: sequence indicesDo: aBlock [
        "Give aBlock the bounds of each piece of sequence between occurrences of the receiver."
        <category: 'splitting and joining'>
        | start index |
        start := 1.
        [(index := sequence indexOfSubCollection: self startingAt: start) = 0] whileFalse: [
            aBlock value: start value: index - 1.
            start := index + self size].
        aBlock value: start value: sequence size
    ]

    join: pieces [
        "Answer the pieces with the receiver between them."
        <category: 'splitting and joining'>
        ^self variantWrittenBy: [:stream | pieces do: [:each | each joinTo: stream] separatedBy: [stream nextPutAll: self]]
    ]

    joinTo: aStream [
        <category: 'splitting and joining'>
        aStream nextPutAll: self
    ]

    joinUsing: separator [
        <category: 'splitting and joining'>
        ^separator join: self
    ]

    joinUsing: separator last: lastSeparator [
        <category: 'splitting and joining'>
        ^String streamContents: [:stream |
            self asStringOn: stream delimiter: separator asString last: lastSeparator asString]
    ]

    splitOn: separator do: aBlock [
        <category: 'splitting and joining'>
        separator split: self do: aBlock
    ]

    splitOn: separator indicesDo: aBlock [
        <category: 'splitting and joining'>
        separator split: self indicesDo: aBlock
    ]

    asStringWithCr [
        <category: 'splitting and joining'>
        ^self asMultilineString
    ]

    asIndexable [
        <category: 'private'>
        ^self
    ]

    variantWrittenBy: aBlock [
        <category: 'private'>
        | stream |
        stream := WriteStream on: (self blankOfSize: (self size min: 16)).
        aBlock value: stream.
        ^stream contents
    ]
]

Collection extend [
    asIndexable [
        "Answer the elements in a collection with a quick at:."
        <category: 'private'>
        ^self asArray
    ]
]
