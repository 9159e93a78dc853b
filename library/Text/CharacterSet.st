Collection subclass: CharacterSet [
    | latin1 others |
    <alias: #ByteCharacterSet>
    <alias: #WideCharacterSet>
    <comment: 'I am a set of Characters, which I enumerate in order. latin1 has a byte for each of the first 256,
        and others is nil or a Set of the rest.'>
    <category: 'Text'>

    CharacterSet class >> new: capacity [
        <category: 'instance creation'>
        ^self new
    ]

    CharacterSet class >> separators [
        <category: 'instance creation'>
        ^self withAll: Character separators
    ]

    CharacterSet class >> nonSeparators [
        <category: 'instance creation'>
        ^self separators complement
    ]

    CharacterSet class >> crlf [
        <category: 'instance creation'>
        ^self withAll: String crlf
    ]

    CharacterSet class >> ascii [
        <category: 'instance creation'>
        ^self withAll: (Character null to: Character delete)
    ]

    CharacterSet class >> allCharacters [
        <category: 'instance creation'>
        ^self withAll: Character allByteCharacters
    ]

    initialize [
        <category: 'initialization'>
        self removeAll
    ]

    size [
        <category: 'accessing'>
        ^latin1 sum asCount + (others ifNil: [0] ifNotNil: [others size])
    ]

    hasWideCharacters [
        <category: 'accessing'>
        ^others notNil and: [others notEmpty]
    ]

    complement [
        <category: 'accessing'>
        ^CharacterSetComplement of: self copy
    ]

    includes: anObject [
        <category: 'testing'>
        anObject isCharacter ifFalse: [^false].
        ^anObject isOctetCharacter
            ifTrue: [(latin1 at: anObject codePoint + 1) = 1]
            ifFalse: [others notNil and: [others includes: anObject]]
    ]

    add: aCharacter [
        <category: 'adding and removing'>
        aCharacter isOctetCharacter
            ifTrue: [latin1 at: aCharacter codePoint + 1 put: 1]
            ifFalse: [(others ifNil: [others := Set new]) add: aCharacter].
        ^aCharacter
    ]

    remove: aCharacter ifAbsent: aBlock [
        <category: 'adding and removing'>
        (self includes: aCharacter) ifFalse: [^aBlock value].
        aCharacter isOctetCharacter
            ifTrue: [latin1 at: aCharacter codePoint + 1 put: 0]
            ifFalse: [others remove: aCharacter].
        ^aCharacter
    ]

    removeAll [
        <category: 'adding and removing'>
        latin1 := ByteArray new: 256.
        others := nil
    ]

    do: aBlock [
        <category: 'enumerating'>
        latin1 withIndexDo: [:flag :index | flag = 1 ifTrue: [aBlock value: (Character value: index - 1)]].
        others ifNotNil: [others sorted do: aBlock]
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [self size = other size and: [self includesAll: other]]
    ]

    hash [
        <category: 'comparing'>
        ^latin1 hash
    ]

    postCopy [
        <category: 'copying'>
        latin1 := latin1 copy.
        others := others copy
    ]

    asCharacterSet [
        <category: 'converting'>
        ^self
    ]

    asString [
        <category: 'converting'>
        ^String withAll: self
    ]
]
