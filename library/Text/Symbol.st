String subclass: Symbol [
    <alias: #ByteSymbol>
    <alias: #WideSymbol>
    <alias: #UnicodeSymbol>
    <comment: 'I am a String that never changes, and the only Symbol with my spelling. My copies, and whatever is
        built from me, are Strings. I can stand in for a block that sends me.'>
    <category: 'Text'>

    Symbol class >> intern: aString [
        <category: 'instance creation'>
        ^self lookUp: aString create: true
    ]

    Symbol class >> findInterned: aString [
        "Answer the Symbol with that spelling, or nil if there is none yet."
        <category: 'instance creation'>
        ^self lookUp: aString create: false
    ]

    Symbol class >> lookup: aString [
        <category: 'instance creation'>
        ^self findInterned: aString
    ]

    Symbol class >> hasInterned: aString ifTrue: aBlock [
        <category: 'instance creation'>
        aBlock value: ((self findInterned: aString) ifNil: [^false]).
        ^true
    ]

    Symbol class >> new: size [
        <category: 'instance creation'>
        ^String new: size
    ]

    Symbol class >> with: aCharacter [
        <category: 'instance creation'>
        ^self intern: aCharacter asString
    ]

    Symbol class >> withAll: characters [
        <category: 'instance creation'>
        ^self intern: (String withAll: characters)
    ]

    Symbol class >> newFrom: characters [
        <category: 'instance creation'>
        ^self withAll: characters
    ]

    Symbol class >> readFrom: aStringOrStream [
        "Answer the Symbol whose literal comes next."
        <category: 'instance creation'>
        | input |
        input := aStringOrStream readStream.
        input skipTo: $#.
        input peek == $' ifTrue: [^self intern: (String readFrom: input)].
        ^self intern: (String streamContents: [:output |
            [input atEnd not and: [input peek tokenish or: [input peek isSpecial]]]
                whileTrue: [output nextPut: input next]])
    ]

    Symbol class >> lookUp: aString create: shouldCreate [
        <category: 'private'>
        <runtime: 'intern' answers: #(Symbol nil)>
        ^self error: 'A Symbol can only be made from a String'
    ]

    at: index put: aCharacter [
        <category: 'accessing'>
        ^self errorNoModification
    ]

    basicAt: index put: code [
        <category: 'accessing'>
        ^self errorNoModification
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <category: 'accessing'>
        ^self errorNoModification
    ]

    species [
        <category: 'accessing'>
        ^String
    ]

    argumentCount [
        <category: 'accessing'>
        ^self numArgs
    ]

    precedence [
        "Answer 1 for a unary selector, 2 for a binary one and 3 for a keyword one."
        <category: 'accessing'>
        self isEmpty ifTrue: [^0].
        (self first isLetter or: [self first == $_]) ifFalse: [^2].
        ^self last == $: ifTrue: [3] ifFalse: [1]
    ]

    = anObject [
        <category: 'comparing'>
        ^self == anObject or: [anObject class ~~ Symbol and: [super = anObject]]
    ]

    isSymbol [
        <category: 'testing'>
        ^true
    ]

    isUnary [
        <category: 'testing'>
        ^self precedence = 1
    ]

    isBinary [
        <category: 'testing'>
        ^self precedence = 2
    ]

    isInfix [
        <category: 'testing'>
        ^self isBinary
    ]

    isKeyword [
        <category: 'testing'>
        ^self precedence = 3
    ]

    copy [
        <category: 'copying'>
        ^self
    ]

    shallowCopy [
        <category: 'copying'>
        ^self
    ]

    deepCopy [
        <category: 'copying'>
        ^self
    ]

    asString [
        <category: 'converting'>
        ^self substringFrom: 1 to: self size
    ]

    asSymbol [
        <category: 'converting'>
        ^self
    ]

    asMutator [
        <category: 'converting'>
        ^self endsWithAColon ifTrue: [self] ifFalse: [(self copyWith: $:) asSymbol]
    ]

    capitalized [
        <category: 'converting'>
        ^super capitalized asSymbol
    ]

    uncapitalized [
        <category: 'converting'>
        ^super uncapitalized asSymbol
    ]

    asAccessor [
        <category: 'converting'>
        ^(self copyUpTo: $:) asSymbol
    ]

    value: receiver [
        <category: 'evaluating'>
        ^receiver perform: self
    ]

    value: receiver value: argument [
        <category: 'evaluating'>
        ^receiver perform: self with: argument
    ]

    cull: receiver [
        <category: 'evaluating'>
        ^receiver perform: self
    ]

    valueWithArguments: anArray [
        <category: 'evaluating'>
        ^anArray first perform: self withArguments: anArray allButFirst
    ]

    storeOn: aStream [
        <category: 'printing'>
        aStream nextPut: $#.
        self isLiteralSymbol ifTrue: [aStream nextPutAll: self] ifFalse: [super storeOn: aStream]
    ]

    latin1At: index put: code [
        "perform: counts my colons to learn how many arguments a method takes, so even the private ways in are shut."
        <category: 'private'>
        ^self errorNoModification
    ]

    wideAt: index put: code [
        <category: 'private'>
        ^self errorNoModification
    ]

    moveFrom: start to: stop with: source startingAt: sourceStart [
        <category: 'private'>
        ^self errorNoModification
    ]

    errorNoModification [
        <category: 'private'>
        ^ModificationForbidden new signal: 'Symbols cannot be modified'
    ]
]
