ProtoObject subclass: Object [
    <comment: 'I am the behaviour that all ordinary objects share.'>
    <category: 'Kernel-Objects'>

    yourself [
        <category: 'accessing'>
        ^self
    ]

    value [
        "Lets a constant stand where a block is expected."
        <category: 'accessing'>
        ^self
    ]

    size [
        <category: 'accessing'>
        ^self basicSize
    ]

    at: index [
        <category: 'accessing'>
        <primitive: 'basicAt'>
        ^self errorBadIndex: index
    ]

    at: index put: value [
        <category: 'accessing'>
        <primitive: 'basicAtPut'>
        ^self errorBadIndex: index orValue: value
    ]

    basicSize [
        <category: 'accessing'>
        <primitive: 'basicSize'>
    ]

    basicAt: index [
        <category: 'accessing'>
        <primitive: 'basicAt'>
        ^self errorBadIndex: index
    ]

    basicAt: index put: value [
        <category: 'accessing'>
        <primitive: 'basicAtPut'>
        ^self errorBadIndex: index orValue: value
    ]

    in: aBlock [
        <category: 'accessing'>
        ^aBlock value: self
    ]

    valueWithArguments: anArray [
        <category: 'accessing'>
        ^self
    ]

    = anObject [
        <category: 'comparing'>
        ^self == anObject
    ]

    ~= anObject [
        <category: 'comparing'>
        ^(self = anObject) not
    ]

    hash [
        <category: 'comparing'>
        ^self identityHash
    ]

    literalEqual: other [
        <category: 'comparing'>
        ^self class == other class and: [self = other]
    ]

    threeWayCompareTo: other [
        "Answers -1, 0 or 1 as I come before, with or after other. I must understand <."
        <category: 'comparing'>
        self = other ifTrue: [^0].
        ^self < other ifTrue: [-1] ifFalse: [1]
    ]

    species [
        "Answers the class of my copies and of what is derived from me."
        <category: 'class membership'>
        ^self class
    ]

    className [
        <category: 'class membership'>
        ^self class name asString
    ]

    isKindOf: aClass [
        <category: 'class membership'>
        <primitive: 'isKindOf'>
    ]

    isMemberOf: aClass [
        <category: 'class membership'>
        ^self class == aClass
    ]

    respondsTo: aSymbol [
        <category: 'class membership'>
        <primitive: 'respondsTo'>
    ]

    notNil [
        <category: 'testing'>
        ^self isNil not
    ]

    isNotNil [
        <category: 'testing'>
        ^self notNil
    ]

    isBehavior [
        <category: 'testing'>
        ^false
    ]

    isBlock [
        <category: 'testing'>
        ^false
    ]

    isBoolean [
        <category: 'testing'>
        ^false
    ]

    isClass [
        <category: 'testing'>
        ^false
    ]

    isClosure [
        <category: 'testing'>
        ^false
    ]

    isMessageSend [
        <category: 'testing'>
        ^false
    ]

    isTrait [
        <category: 'testing'>
        ^false
    ]

    isClassOrTrait [
        <category: 'testing'>
        ^self isClass or: [self isTrait]
    ]

    isMorph [
        <category: 'testing'>
        ^false
    ]

    copy [
        <category: 'copying'>
        ^self shallowCopy postCopy
    ]

    shallowCopy [
        <category: 'copying'>
        <primitive: 'shallowCopy'>
    ]

    postCopy [
        "Sent to a fresh copy, which replaces whatever it must not share with the original."
        <category: 'copying'>
    ]

    clone [
        <category: 'copying'>
        ^self shallowCopy
    ]

    as: aClass [
        <category: 'converting'>
        ^self class == aClass ifTrue: [self] ifFalse: [aClass newFrom: self]
    ]

    asString [
        <category: 'converting'>
        ^self printString
    ]

    printOn: aStream [
        <category: 'printing'>
        | className |
        className := self class name.
        aStream
            nextPutAll: (className first isVowel ifTrue: ['an '] ifFalse: ['a ']);
            nextPutAll: className
    ]

    printString [
        <category: 'printing'>
        ^String streamContents: [:stream | self printOn: stream]
    ]

    printStringLimitedTo: limit [
        "Stops printing at the limit, so I may be huge or hold myself."
        <category: 'printing'>
        ^self printStringLimitedTo: limit using: [:stream | self printOn: stream]
    ]

    displayString [
        "Answers my text for a reader who is not a programmer."
        <category: 'printing'>
        ^self printString
    ]

    displayStringLimitedTo: limit [
        <category: 'printing'>
        ^self displayString truncateWithElipsisTo: limit
    ]

    displayStringOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: self displayString
    ]

    storeString [
        <category: 'printing'>
        ^String streamContents: [:stream | self storeOn: stream]
    ]

    printNl [
        <category: 'printing'>
        Transcript showCr: self printString
    ]

    displayNl [
        <category: 'printing'>
        Transcript showCr: self displayString
    ]

    fullPrintString [
        <category: 'printing'>
        ^self printString
    ]

    printStringLimitedTo: limit using: aBlock [
        <category: 'printing'>
        | text |
        text := String streamContents: aBlock limitedTo: limit + 1.
        ^text size > limit ifTrue: [(text first: limit) , '...etc...'] ifFalse: [text]
    ]

    perform: aSymbol [
        <category: 'performing'>
        <primitive: 'perform'>
        ^self cannotPerform: aSymbol withArguments: #()
    ]

    perform: aSymbol with: first [
        <category: 'performing'>
        <primitive: 'perform'>
        ^self cannotPerform: aSymbol withArguments: {first}
    ]

    perform: aSymbol with: first with: second [
        <category: 'performing'>
        <primitive: 'perform'>
        ^self cannotPerform: aSymbol withArguments: {first. second}
    ]

    perform: aSymbol with: first with: second with: third [
        <category: 'performing'>
        <primitive: 'perform'>
        ^self cannotPerform: aSymbol withArguments: {first. second. third}
    ]

    perform: aSymbol with: first with: second with: third with: fourth [
        <category: 'performing'>
        <primitive: 'perform'>
        ^self cannotPerform: aSymbol withArguments: {first. second. third. fourth}
    ]

    perform: aSymbol withArguments: anArray [
        <category: 'performing'>
        <primitive: 'performWithArguments'>
        ^self cannotPerform: aSymbol withArguments: anArray
    ]

    perform: aSymbol withEnoughArguments: anArray [
        <category: 'performing'>
        ^self perform: aSymbol withArguments: (anArray first: aSymbol numArgs)
    ]

    perform: aSymbol orSendTo: other [
        <category: 'performing'>
        ^((self respondsTo: aSymbol) ifTrue: [self] ifFalse: [other]) perform: aSymbol
    ]

    error: aString [
        <category: 'error handling'>
        ^(Error new signaler: self) signal: aString
    ]

    error [
        <category: 'error handling'>
        ^self error: 'Error!'
    ]

    notify: aString [
        <category: 'error handling'>
        ^Warning signal: aString
    ]

    assert: aBlock [
        <category: 'error handling'>
        self assert: aBlock description: 'Assertion failed'
    ]

    assert: aBlock description: aStringOrBlock [
        <category: 'error handling'>
        aBlock value ifFalse: [AssertionFailure signal: aStringOrBlock value]
    ]

    halt [
        <category: 'error handling'>
        ^Halt signal
    ]

    halt: aString [
        <category: 'error handling'>
        ^Halt signal: aString
    ]

    deprecated: explanation [
        "Marks the sending method as one to stop using. It still runs, unless a handler objects."
        <category: 'error handling'>
        Deprecation signal: explanation
    ]

    deprecated: explanation on: date in: version [
        <category: 'error handling'>
        self deprecated: explanation
    ]

    deprecated: explanation transformWith: rule [
        <category: 'error handling'>
        self deprecated: explanation
    ]

    deprecated: explanation on: date in: version transformWith: rule [
        <category: 'error handling'>
        self deprecated: explanation
    ]

    subclassResponsibility [
        <category: 'error handling'>
        ^SubclassResponsibility signal: self class name , ' must implement this method'
    ]

    shouldBeImplemented [
        <category: 'error handling'>
        ^ShouldBeImplemented signal: self class name , ' should implement this method'
    ]

    shouldNotImplement [
        <category: 'error handling'>
        ^ShouldNotImplement signal: 'this message is not appropriate for ' , self class name
    ]

    notYetImplemented [
        <category: 'error handling'>
        ^NotYetImplemented signal: 'this method is not implemented yet'
    ]

    primitiveFailed [
        <category: 'error handling'>
        ^PrimitiveFailed signal: 'a primitive of ' , self class name , ' failed'
    ]

    primitiveFailed: aSymbol [
        <category: 'error handling'>
        ^PrimitiveFailed signal: 'primitive #' , aSymbol , ' in ' , self class name , ' failed'
    ]

    errorSubscriptBounds: index [
        <category: 'error handling'>
        ^SubscriptOutOfBounds signalFor: index
    ]

    errorNonIntegerIndex [
        <category: 'error handling'>
        ^self error: 'only integers should be used as indices'
    ]

    errorImproperStore [
        <category: 'error handling'>
        ^self error: 'Improper store into indexable object'
    ]

    deprecated: explanation transformWith: rule when: aBlock [
        <category: 'error handling'>
        self deprecated: explanation
    ]

    deprecated: explanation on: date in: version transformWith: rule when: aBlock [
        <category: 'error handling'>
        self deprecated: explanation
    ]

    errorBadIndex: index [
        <category: 'private'>
        <noInline>
        index isInteger ifFalse: [^self errorNonIntegerIndex].
        ^self errorSubscriptBounds: index
    ]

    errorBadIndex: index orValue: value [
        <category: 'private'>
        <noInline>
        (index isInteger and: [index between: 1 and: self basicSize]) ifTrue: [^self errorImproperStore].
        ^self errorBadIndex: index
    ]

    errorTooManyArguments [
        <category: 'private'>
        ^self error: 'at most 15 arguments can be passed in an Array'
    ]

    cannotPerform: aSymbol withArguments: anArray [
        <category: 'private'>
        aSymbol isSymbol ifFalse: [^self error: 'a selector must be a Symbol'].
        anArray class == Array ifFalse: [^self error: 'the arguments must be in an Array'].
        (aSymbol numArgs < 0 or: [aSymbol numArgs = anArray size])
            ifFalse: [^ArgumentsCountMismatch signalExpected: aSymbol numArgs given: anArray size].
        anArray size > 15 ifTrue: [^self errorTooManyArguments].
        ^self doesNotUnderstand: (Message selector: aSymbol arguments: anArray)
    ]
]
