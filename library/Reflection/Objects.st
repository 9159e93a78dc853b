Object extend [
    Object class >> newFrom: anObject [
        "Answers an instance with the values of anObject's variables of the same names."
        <category: 'instance creation'>
        ^self basicNew copyFrom: anObject; yourself
    ]

    instVarAt: index [
        <category: 'reflection'>
        <primitive: 'fieldAt'>
        ^self errorSubscriptBounds: index
    ]

    instVarAt: index put: value [
        <category: 'reflection'>
        <primitive: 'fieldAtPut'>
        ^self errorSubscriptBounds: index
    ]

    instVarNamed: name [
        <category: 'reflection'>
        ^self instVarAt: (self class instVarIndexOf: name)
    ]

    instVarNamed: name put: value [
        <category: 'reflection'>
        ^self instVarAt: (self class instVarIndexOf: name) put: value
    ]

    readSlotNamed: name [
        <category: 'reflection'>
        ^self instVarNamed: name
    ]

    writeSlotNamed: name value: value [
        <category: 'reflection'>
        ^self instVarNamed: name put: value
    ]

    deepCopy [
        "Answers a copy that holds deep copies of what I hold. It does not end if they lead back to me."
        <category: 'copying'>
        ^self shallowCopy copyContentsOf: self with: [:each | each deepCopy]
    ]

    veryDeepCopy [
        "Like deepCopy, but an object that is reached twice is copied once, so cycles are kept."
        <category: 'copying'>
        ^self veryDeepCopyWith: IdentityDictionary new
    ]

    veryDeepCopyWith: copies [
        <category: 'copying'>
        ^copies at: self ifAbsent: [
            (copies at: self put: self shallowCopy) copyContentsOf: self with: [:each | each veryDeepCopyWith: copies]]
    ]

    copyFrom: anObject [
        "Takes the value of each variable that anObject has too, by name or by index."
        <category: 'copying'>
        anObject class allInstVarNames do: [:name |
            (self canCopyVariable: name) ifTrue: [self instVarNamed: name put: (anObject instVarNamed: name)]].
        1 to: (self basicSize min: anObject basicSize) do: [:index | self basicAt: index put: (anObject basicAt: index)]
    ]

    canCopyVariable: name [
        <category: 'private'>
        ^self class hasInstVarNamed: name
    ]

    copyContentsOf: original with: aBlock [
        <category: 'copying'>
        self == original ifTrue: [^self].
        1 to: self class instSize do: [:index |
            self instVarAt: index put: (Runtime likeItsOriginal: (aBlock value: (original instVarAt: index)))].
        self class isPointers ifFalse: [^self].
        1 to: self basicSize do: [:index | self basicAt: index put: (aBlock value: (original basicAt: index))]
    ]

    copySameFrom: anObject [
        <category: 'copying'>
        self copyFrom: anObject
    ]

    storeOn: aStream [
        "Writes an expression that builds a copy of me."
        <category: 'printing'>
        aStream nextPut: $(.
        self class isVariable
            ifTrue: [aStream nextPut: $(; print: self class; nextPutAll: ' basicNew: '; print: self basicSize; nextPut: $)]
            ifFalse: [aStream print: self class; nextPutAll: ' basicNew'].
        1 to: self class instSize do: [:index |
            aStream nextPutAll: ' instVarAt: '; print: index; nextPutAll: ' put: '; store: (self instVarAt: index).
            aStream nextPut: $;].
        1 to: self basicSize do: [:index |
            aStream nextPutAll: ' basicAt: '; print: index; nextPutAll: ' put: '; store: (self basicAt: index).
            aStream nextPut: $;].
        aStream nextPutAll: ' yourself)'
    ]

    longPrintOn: aStream [
        <category: 'printing'>
        self class allInstVarNames do: [:name |
            aStream nextPutAll: name; nextPutAll: ': '; tab; print: (self instVarNamed: name); cr]
    ]

    longPrintString [
        <category: 'printing'>
        ^String streamContents: [:stream | self longPrintOn: stream]
    ]

    requirement [
        <category: 'traits'>
        ^self error: self class name , ' lacks a method that one of its traits requires'
    ]

    explicitRequirement [
        <category: 'traits'>
        ^self requirement
    ]

    become: anObject [
        <category: 'unsupported'>
        ^UnsupportedFeature signal: 'become: is not available, because objects never change their identity'
    ]

    becomeForward: anObject [
        <category: 'unsupported'>
        ^self become: anObject
    ]

    readSlot: aSlot [
        <category: 'variables'>
        ^aSlot read: self
    ]

    writeSlot: aSlot value: anObject [
        <category: 'variables'>
        ^aSlot write: anObject to: self
    ]

    isCompiledMethod [
        <category: 'testing'>
        ^false
    ]
]

Symbol extend [
    instVarAt: index [
        <category: 'reflection'>
        ^(super instVarAt: index) copy
    ]

    instVarAt: index put: value [
        <category: 'reflection'>
        ^self errorNoModification
    ]
]

Runtime extend [
    Runtime class >> likeItsOriginal: aCopy [
        "A variable that is given a copy of its own value will hold no other classes than before."
        <category: 'private'>
        <unforeseen>
        ^aCopy
    ]
]

String extend [
    canCopyVariable: name [
        "wide holds my elements, and must stay my own."
        <category: 'private'>
        ^name ~= #wide and: [super canCopyVariable: name]
    ]
]
