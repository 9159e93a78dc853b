ArrayedCollection subclass: Array [
    <shape: #pointer>
    <comment: 'I hold a fixed number of objects of any kind.'>
    <category: 'Collections-Sequenceable'>

    asArray [
        <category: 'converting'>
        ^self class == Array ifTrue: [self] ifFalse: [super asArray]
    ]

    select: aBlock [
        "Without a stream, the optimiser can tell that the answer is an Array."
        <category: 'enumerating'>
        | selected count |
        selected := self blankOfSize: (self size min: 256).
        count := 0.
        self do: [:each |
            (aBlock value: each) ifTrue: [
                count = selected size ifTrue: [selected := selected grownBy: (count max: 1)].
                selected at: (count := count + 1) put: each]].
        ^count = selected size ifTrue: [selected] ifFalse: [selected copyFrom: 1 to: count]
    ]

    sort: sortBlock [
        <category: 'sorting'>
        self sortFrom: 1 to: self size by: sortBlock
    ]

    isArray [
        <category: 'testing'>
        ^true
    ]

    isLiteral [
        <category: 'testing'>
        ^self class == Array and: [self allSatisfy: [:each | each isLiteral]]
    ]

    isSelfEvaluating [
        <category: 'testing'>
        ^self class == Array and: [self allSatisfy: [:each | each isSelfEvaluating]]
    ]

    printOn: aStream [
        <category: 'printing'>
        self isLiteral ifTrue: [aStream nextPut: $#. ^self printElementsOn: aStream].
        self isSelfEvaluating ifFalse: [^super printOn: aStream].
        aStream nextPut: ${.
        self printOn: aStream delimiter: '. '.
        aStream nextPut: $}
    ]

    storeOn: aStream [
        <category: 'printing'>
        self isLiteral ifFalse: [^super storeOn: aStream].
        aStream nextPutAll: '#('.
        self do: [:each | aStream store: each] separatedBy: [aStream space].
        aStream nextPut: $)
    ]
]
