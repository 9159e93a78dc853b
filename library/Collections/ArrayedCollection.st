SequenceableCollection subclass: ArrayedCollection [
    <comment: 'I have a fixed size, and hold my elements in my own indexed fields.'>
    <category: 'Collections-Abstract'>

    ArrayedCollection class >> new [
        <category: 'instance creation'>
        ^self new: 0
    ]

    ArrayedCollection class >> new: size withAll: anObject [
        <category: 'instance creation'>
        ^(self new: size) atAllPut: anObject; yourself
    ]

    ArrayedCollection class >> withAll: aCollection [
        <category: 'instance creation'>
        ^self filledFrom: aCollection
    ]

    ArrayedCollection class >> with: a [
        <category: 'instance creation'>
        ^(self new: 1) at: 1 put: a; yourself
    ]

    ArrayedCollection class >> with: a with: b [
        <category: 'instance creation'>
        ^(self new: 2) at: 1 put: a; at: 2 put: b; yourself
    ]

    ArrayedCollection class >> with: a with: b with: c [
        <category: 'instance creation'>
        ^(self new: 3) at: 1 put: a; at: 2 put: b; at: 3 put: c; yourself
    ]

    ArrayedCollection class >> with: a with: b with: c with: d [
        <category: 'instance creation'>
        ^(self new: 4) at: 1 put: a; at: 2 put: b; at: 3 put: c; at: 4 put: d; yourself
    ]

    ArrayedCollection class >> with: a with: b with: c with: d with: e [
        <category: 'instance creation'>
        ^self withAll: {a. b. c. d. e}
    ]

    ArrayedCollection class >> with: a with: b with: c with: d with: e with: f [
        <category: 'instance creation'>
        ^self withAll: {a. b. c. d. e. f}
    ]

    ArrayedCollection class >> newFrom: aCollection [
        <category: 'instance creation'>
        ^self filledFrom: aCollection
    ]

    ArrayedCollection class >> with: first withAll: rest [
        <category: 'instance creation'>
        ^self withAll: (rest asArray copyWithFirst: first)
    ]

    ArrayedCollection class >> filledFrom: aCollection [
        "A subclass may give withAll: or newFrom: a meaning of its own, so neither sends the other."
        <category: 'private'>
        | result index |
        result := self new: aCollection size.
        index := 0.
        aCollection do: [:each | result at: (index := index + 1) put: each].
        ^result
    ]

    size [
        <category: 'accessing'>
        <primitive: 'basicSize'>
    ]

    add: anObject [
        <category: 'adding'>
        ^self shouldNotImplement
    ]

    fillFrom: aCollection with: aBlock [
        <category: 'adding'>
        aCollection withIndexDo: [:each :index | self at: index put: (aBlock value: each)]
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: '(('; nextPutAll: self class name; nextPutAll: ' new: '; print: self size; nextPut: $).
        self withIndexDo: [:each :index |
            aStream nextPutAll: ' at: '; print: index; nextPutAll: ' put: '; store: each; nextPut: $;].
        self isEmpty ifFalse: [aStream nextPutAll: ' yourself'].
        aStream nextPut: $)
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <category: 'replacing'>
        replacement class == self class
            ifTrue: [self moveFrom: start to: stop with: replacement startingAt: replacementStart]
            ifFalse: [super replaceFrom: start to: stop with: replacement startingAt: replacementStart]
    ]

    moveFrom: start to: stop with: source startingAt: sourceStart [
        "Copy in bulk. If a range is wrong, the slow way finds the index to report."
        <category: 'private'>
        <primitive: 'copyElements'>
        super replaceFrom: start to: stop with: source startingAt: sourceStart
    ]
]
