Object subclass: RemoteEncoder [
    | output references referenceIndexes copyIndexes classIndexes pending |
    <comment: 'I write an object for RemoteDecoder. Each thing starts with a letter that gives its kind. A copied object
        is announced where it is first met, and its slots follow those of the copies before it, so that neither of us
        recurses. An object that stays behind is an index into my references.'>
    <category: 'Remote-Private'>

    initialize [
        <category: 'initialization'>
        output := RemoteOutput new.
        references := OrderedCollection new.
        pending := OrderedCollection new.
        referenceIndexes := IdentityDictionary new.
        copyIndexes := IdentityDictionary new.
        classIndexes := IdentityDictionary new
    ]

    references [
        <category: 'accessing'>
        ^references
    ]

    indexOfReferenceTo: anObject [
        <category: 'accessing'>
        | reference |
        reference := RemoteReference for: anObject.
        ^referenceIndexes at: reference ifAbsentPut: [
            output reserveCount.
            references add: reference.
            references size]
    ]

    encode: anObject [
        "Answers the bytes."
        <category: 'encoding'>
        self write: anObject withParts: false.
        [pending isEmpty] whileFalse: [
            | next |
            next := pending removeFirst.
            self writeSlotsOf: next key withParts: next value].
        ^output contents
    ]

    write: anObject withParts: takesParts [
        <category: 'private'>
        | class |
        class := anObject class.
        (RemoteCopying isAtom: class) ifTrue: [^self writeAtom: anObject].
        class == RemoteParcel ifTrue: [^self writeParcel: anObject contents].
        copyIndexes at: anObject ifPresent: [:index | ^output tag: $=; count: index].
        ((RemoteCopying isValue: anObject) or: [takesParts and: [RemoteCopying isPart: anObject]])
            ifTrue: [^self announce: anObject withParts: takesParts].
        (RemoteCopying is: anObject a: Class) ifTrue: [output tag: $K; text: anObject name] ifFalse: [output tag: $R].
        output count: (self indexOfReferenceTo: anObject)
    ]

    writeParcel: anObject [
        <category: 'private'>
        (RemoteCopying isAtom: anObject class) ifTrue: [self writeAtom: anObject] ifFalse: [self announce: anObject withParts: true]
    ]

    writeAtom: anObject [
        <category: 'private'>
        anObject isInteger ifTrue: [^self writeInteger: anObject].
        anObject isString ifTrue: [^output tag: (anObject isSymbol ifTrue: [$#] ifFalse: [$S]); text: anObject].
        anObject isFloat ifTrue: [^output tag: $D; bytes: ((ByteArray new: 8) doubleAt: 1 put: anObject bigEndian: true; yourself)].
        anObject isCharacter ifTrue: [^output tag: $C; count: anObject codePoint].
        anObject isByteArray ifTrue: [^output tag: $B; bytes: anObject].
        output tag: (anObject ifNil: [$N] ifNotNil: [anObject ifTrue: [$T] ifFalse: [$F]])
    ]

    writeInteger: anInteger [
        <category: 'private'>
        | magnitude |
        magnitude := anInteger abs.
        anInteger negative ifTrue: [output tag: $-].
        magnitude highBit < 64 ifTrue: [output tag: $I; count: magnitude] ifFalse: [output tag: $L; text: (magnitude printString: 16)]
    ]

    announce: anObject withParts: takesParts [
        <category: 'private'>
        copyIndexes at: anObject put: copyIndexes size + 1.
        pending add: anObject -> takesParts.
        output tag: $O.
        self writeClass: anObject class.
        output count: anObject basicSize
    ]

    writeClass: aClass [
        "A class that has no index yet is described, and gets the next one."
        <category: 'private'>
        | standard index |
        standard := RemoteCopying valueClasses.
        index := standard identityIndexOf: aClass ifAbsent: [classIndexes at: aClass ifAbsent: [0]].
        output count: index.
        index > 0 ifTrue: [^self].
        classIndexes at: aClass put: standard size + classIndexes size + 1.
        output text: aClass name; text: (' ' join: aClass allInstVarNames)
    ]

    writeSlotsOf: anObject withParts: takesParts [
        <category: 'private'>
        1 to: anObject class instSize do: [:index | self write: (anObject instVarAt: index) withParts: takesParts].
        1 to: anObject basicSize do: [:index | self write: (anObject basicAt: index) withParts: takesParts]
    ]
]
