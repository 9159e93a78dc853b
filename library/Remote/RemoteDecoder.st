Object subclass: RemoteDecoder [
    | input references copies classes unfilledSlots |
    <comment: 'I read what RemoteEncoder wrote. Every slot takes a byte or more, so I make no more slots than there are
        bytes left.'>
    <category: 'Remote-Private'>

    RemoteDecoder class >> on: aRemoteInput references: aCollection [
        <category: 'instance creation'>
        ^self basicNew setInput: aRemoteInput references: aCollection
    ]

    decode [
        <category: 'decoding'>
        | result filled |
        result := self read.
        filled := 0.
        [filled < copies size] whileTrue: [self fill: (copies at: (filled := filled + 1))].
        input checkEnd.
        copies reverseDo: [:each | (each isKindOf: HashedCollection) ifTrue: [each rehash]].
        ^result
    ]

    read [
        <category: 'private'>
        | tag |
        tag := input tag.
        tag = $I ifTrue: [^input count].
        tag = $S ifTrue: [^input text].
        tag = $# ifTrue: [^input text asSymbol].
        tag = $O ifTrue: [^copies add: self readEmptyObject].
        tag = $= ifTrue: [^input elementOf: copies].
        tag = $R ifTrue: [^self readReference].
        tag = $K ifTrue: [^self readClassOrReference].
        tag = $N ifTrue: [^nil].
        tag = $T ifTrue: [^true].
        tag = $F ifTrue: [^false].
        tag = $D ifTrue: [^self readFloat].
        tag = $C ifTrue: [^self readCharacter].
        tag = $B ifTrue: [^input bytes].
        ^tag = $- ifTrue: [(self readMagnitude: input tag) negated] ifFalse: [self readMagnitude: tag]
    ]

    readMagnitude: tag [
        <category: 'private'>
        | digits |
        tag = $I ifTrue: [^input count].
        tag = $L ifFalse: [input fail: 'an unknown kind of object'].
        digits := input text.
        (digits notEmpty and: [digits allSatisfy: [:each | '0123456789ABCDEF' includes: each]])
            ifFalse: [input fail: 'a bad integer'].
        ^Integer readFrom: digits base: 16
    ]

    readFloat [
        <category: 'private'>
        | bytes |
        bytes := input bytes.
        ^bytes size = 8 ifTrue: [bytes doubleAt: 1 bigEndian: true] ifFalse: [input fail: 'a bad Float']
    ]

    readCharacter [
        <category: 'private'>
        | code |
        code := input count.
        ^code <= 16r10FFFF ifTrue: [Character value: code] ifFalse: [input fail: 'a bad Character']
    ]

    readReference [
        <category: 'private'>
        | reference |
        reference := input elementOf: references.
        ^reference remotePlace arrivalOf: reference
    ]

    readClassOrReference [
        <category: 'private'>
        | name reference |
        name := input text.
        reference := self readReference.
        ^(Smalltalk classNamed: name) ifNil: [reference]
    ]

    readEmptyObject [
        <category: 'private'>
        | class size |
        class := input elementOf: classes ifZero: [classes add: self readClass].
        size := input count.
        unfilledSlots := unfilledSlots + class instSize + size.
        unfilledSlots > input remaining ifTrue: [input fail: 'more slots than bytes'].
        class isVariable ifTrue: [^class basicNew: size].
        ^size = 0 ifTrue: [class basicNew] ifFalse: [input fail: 'elements for a ' , class name]
    ]

    readClass [
        <category: 'private'>
        | name variables class ours |
        name := input text.
        variables := input text.
        class := (Smalltalk classNamed: name) ifNil: [RemoteError signal: 'the receiving program has no class ' , name].
        ((RemoteCopying isAtom: class) or: [RemoteCopying isRooted: class]) ifTrue: [input fail: 'the fields of a ' , name].
        ours := ' ' join: class allInstVarNames.
        ours = variables ifFalse: [
            RemoteError signal: ('{1} has the variables "{2}" in the sending program, but "{3}" in the receiving one'
                format: {name. variables. ours})].
        ^class
    ]

    fill: anObject [
        <category: 'private'>
        1 to: anObject class instSize do: [:index | anObject instVarAt: index put: self readSlot].
        1 to: anObject basicSize do: [:index | anObject basicAt: index put: self readSlot]
    ]

    readSlot [
        <category: 'private'>
        unfilledSlots := unfilledSlots - 1.
        ^self read
    ]

    setInput: aRemoteInput references: aCollection [
        <category: 'private'>
        input := aRemoteInput.
        references := aCollection.
        copies := OrderedCollection new.
        classes := RemoteCopying valueClasses asOrderedCollection.
        unfilledSlots := 0
    ]
]
