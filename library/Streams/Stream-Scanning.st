"Any stream that has next, peek and atEnd can be scanned."

Stream extend [
    peekFor: anObject [
        "Move past the next element if it is anObject. Answer whether it was."
        <category: 'reading'>
        <often>
        (self atEnd not and: [self peek = anObject]) ifFalse: [^false].
        self next.
        ^true
    ]

    skipTo: anObject [
        "Move past the next anObject, or to the end. Answer whether there was one."
        <category: 'positioning'>
        self do: [:each | each = anObject ifTrue: [^true]].
        ^false
    ]

    skipSeparators [
        <category: 'positioning'>
        [self atEnd not and: [self peek isSeparator]] whileTrue: [self next]
    ]

    skipSeparatorsAndPeekNext [
        <category: 'reading'>
        ^self skipSeparators; peek
    ]

    upTo: anObject [
        "Answer the elements before the next anObject, and move past it."
        <category: 'reading'>
        ^self upToElementSatisfying: [:each | each = anObject]
    ]

    upToAnyOf: aCollection [
        <category: 'reading'>
        ^self upToElementSatisfying: [:each | aCollection includes: each]
    ]

    upToAnyOf: aCollection do: aBlock [
        <category: 'reading'>
        ^self upToElementSatisfying: [:each | (aCollection includes: each) and: [aBlock value: each. true]]
    ]

    upToAny: aCollection [
        "Stop before the first element that is in aCollection."
        <category: 'reading'>
        ^self collectionSpecies streamContents: [:stream |
            [self atEnd or: [aCollection includes: self peek]] whileFalse: [stream nextPut: self next]]
    ]

    nextLine [
        "Answer the text before the next CR, LF or CRLF, or nil at the end."
        <category: 'reading'>
        self atEnd ifTrue: [^nil].
        ^self upToElementSatisfying: [:each |
            each = Character cr
                ifTrue: [self peekFor: Character lf. true]
                ifFalse: [each = Character lf]]
    ]

    nextDelimited: quote [
        "Answer what lies between two quotes, in which a doubled one stands for itself. Answer nil if no quote is next."
        <category: 'reading'>
        (self peekFor: quote) ifFalse: [^nil].
        ^self collectionSpecies streamContents: [:stream |
            [stream nextPutAll: (self upTo: quote). self peekFor: quote] whileTrue: [stream nextPut: quote]]
    ]

    next: count into: buffer [
        <category: 'reading'>
        ^self next: count into: buffer startingAt: 1
    ]

    next: count into: buffer startingAt: start [
        "Answer buffer, or a copy cut short if the stream ended first."
        <category: 'reading'>
        | read |
        read := self readInto: buffer startingAt: start count: count.
        ^read = count ifTrue: [buffer] ifFalse: [buffer first: start + read - 1]
    ]

    nextInto: buffer [
        <category: 'reading'>
        ^self next: buffer size into: buffer
    ]

    nextInto: buffer startingAt: start [
        <category: 'reading'>
        ^self next: buffer size - start + 1 into: buffer startingAt: start
    ]

    readInto: buffer startingAt: start count: count [
        "Answer how many elements were read."
        <category: 'reading'>
        0 to: count - 1 do: [:offset |
            self atEnd ifTrue: [^offset].
            buffer at: start + offset put: self next].
        ^count
    ]

    upToElementSatisfying: aBlock [
        <category: 'private'>
        ^self collectionSpecies streamContents: [:stream | | element |
            [self atEnd or: [aBlock value: (element := self next)]] whileFalse: [stream nextPut: element]]
    ]
]
