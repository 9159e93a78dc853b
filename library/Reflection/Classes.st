Behavior extend [
    allSuperclasses [
        <category: 'hierarchy'>
        | classes |
        classes := OrderedCollection new.
        self allSuperclassesDo: [:each | classes add: each].
        ^classes
    ]

    allSuperclassesDo: aBlock [
        <category: 'hierarchy'>
        superclass ifNotNil: [superclass withAllSuperclassesDo: aBlock]
    ]

    withAllSuperclasses [
        <category: 'hierarchy'>
        ^self allSuperclasses addFirst: self; yourself
    ]

    withAllSuperclassesDo: aBlock [
        <category: 'hierarchy'>
        aBlock value: self.
        self allSuperclassesDo: aBlock
    ]

    subclasses [
        <category: 'hierarchy'>
        ^#()
    ]

    subclassesDo: aBlock [
        <category: 'hierarchy'>
        self subclasses do: aBlock
    ]

    hasSubclasses [
        <category: 'hierarchy'>
        ^self subclasses notEmpty
    ]

    allSubclasses [
        "Answers my subclasses, then theirs, and so on."
        <category: 'hierarchy'>
        | classes next |
        classes := OrderedCollection withAll: self subclasses.
        next := 1.
        [next <= classes size] whileTrue: [
            classes addAll: (classes at: next) subclasses.
            next := next + 1].
        ^classes
    ]

    allSubclassesDo: aBlock [
        <category: 'hierarchy'>
        self subclassesDo: [:each | each withAllSubclassesDo: aBlock]
    ]

    withAllSubclasses [
        <category: 'hierarchy'>
        ^self allSubclasses addFirst: self; yourself
    ]

    withAllSubclassesDo: aBlock [
        <category: 'hierarchy'>
        aBlock value: self.
        self allSubclassesDo: aBlock
    ]

    environment [
        <category: 'hierarchy'>
        ^Smalltalk globals
    ]

    instSize [
        <category: 'shape'>
        <runtime: 'instance_size' answers: #(SmallInteger)>
        ^self allInstVarNames size
    ]

    elementKind [
        "Answers 0 if my instances are not indexed; else 1 for values, 2 for weak ones, 3 for bytes, 4 for wider numbers."
        <category: 'shape'>
        <runtime: 'element_kind' answers: #(SmallInteger)>
    ]

    isFixed [
        <category: 'shape'>
        ^self elementKind = 0
    ]

    isVariable [
        <category: 'shape'>
        ^self isFixed not
    ]

    isPointers [
        <category: 'shape'>
        ^self elementKind < 3
    ]

    isBits [
        <category: 'shape'>
        ^self isPointers not
    ]

    isBytes [
        <category: 'shape'>
        ^self elementKind = 3
    ]

    isWords [
        <category: 'shape'>
        ^self isBytes not
    ]

    isWeak [
        <category: 'shape'>
        ^self elementKind = 2
    ]

    isAbstract [
        <category: 'shape'>
        ^false
    ]

    isAnonymous [
        <category: 'shape'>
        ^false
    ]

    isObsolete [
        <category: 'shape'>
        ^false
    ]

    isDeprecated [
        <category: 'shape'>
        ^false
    ]

    instVarNames [
        <category: 'instance variables'>
        ^instanceVariableNames copy
    ]

    allInstVarNames [
        <category: 'instance variables'>
        ^superclass ifNil: [self instVarNames] ifNotNil: [superclass allInstVarNames , instanceVariableNames]
    ]

    hasInstVarNamed: name [
        <category: 'instance variables'>
        ^(self instVarIndexFor: name) > 0
    ]

    instVarIndexFor: name [
        <category: 'instance variables'>
        ^self instVarIndexFor: name ifAbsent: [0]
    ]

    instVarIndexFor: name ifAbsent: absentBlock [
        <category: 'instance variables'>
        | index |
        index := instanceVariableNames findFirst: [:each | each hasEqualElements: name].
        index > 0 ifTrue: [^index + (superclass ifNil: [0] ifNotNil: [superclass instSize])].
        ^superclass ifNil: [absentBlock value] ifNotNil: [superclass instVarIndexFor: name ifAbsent: absentBlock]
    ]

    instVarIndexOf: name [
        <category: 'instance variables'>
        ^self instVarIndexFor: name ifAbsent: [
            InstanceVariableNotFound signal: self name , ' has no instance variable ' , name]
    ]

    slots [
        <category: 'instance variables'>
        ^instanceVariableNames collect: [:name | self slotNamed: name]
    ]

    allSlots [
        <category: 'instance variables'>
        ^self allInstVarNames collect: [:name | self slotNamed: name]
    ]

    slotNames [
        <category: 'instance variables'>
        ^self instVarNames
    ]

    slotNamed: name [
        <category: 'instance variables'>
        ^InstanceVariableSlot named: name asSymbol index: (self instVarIndexOf: name)
    ]

    hasSlotNamed: name [
        <category: 'instance variables'>
        ^self hasInstVarNamed: name
    ]

    methods [
        <category: 'methods'>
        ^self methodMirrors copy
    ]

    methodsDo: aBlock [
        <category: 'methods'>
        self methodMirrors do: aBlock
    ]

    localMethods [
        <category: 'methods'>
        ^self methods
    ]

    allMethods [
        <category: 'methods'>
        ^self allSelectors asArray collect: [:each | self lookupSelector: each]
    ]

    methodDict [
        "Answers a copy: changing it changes no method."
        <category: 'methods'>
        ^(self methodMirrors collect: [:each | each selector -> each]) asDictionary
    ]

    methodDictionary [
        <category: 'methods'>
        ^self methodDict
    ]

    selectors [
        <category: 'methods'>
        ^self methodMirrors collect: [:each | each selector]
    ]

    selectorsDo: aBlock [
        <category: 'methods'>
        self selectors do: aBlock
    ]

    selectorsAndMethodsDo: aBlock [
        <category: 'methods'>
        self methodMirrors do: [:each | aBlock value: each selector value: each]
    ]

    allSelectors [
        <category: 'methods'>
        ^self allSelectorsBelow: nil
    ]

    allSelectorsBelow: aClass [
        <category: 'methods'>
        | selectors |
        selectors := IdentitySet new.
        self withAllSuperclassesDo: [:each |
            each == aClass ifTrue: [^selectors].
            selectors addAll: each selectors].
        ^selectors
    ]

    >> selector [
        "The test lets the compiler see that a shift, whose receiver it does not know, needs no list of methods."
        <category: 'methods'>
        selector isString ifFalse: [^KeyNotFound signalFor: selector in: self].
        ^self compiledMethodAt: selector
    ]

    methodNamed: selector [
        <category: 'methods'>
        ^self compiledMethodAt: selector
    ]

    compiledMethodAt: selector [
        <category: 'methods'>
        ^self compiledMethodAt: selector ifAbsent: [KeyNotFound signalFor: selector in: self]
    ]

    compiledMethodAt: selector ifAbsent: absentBlock [
        <category: 'methods'>
        ^self methodMirrors detect: [:each | each selector == selector] ifNone: absentBlock
    ]

    sourceCodeAt: selector [
        <category: 'methods'>
        ^(self compiledMethodAt: selector) sourceCode
    ]

    lookupSelector: selector [
        <category: 'methods'>
        ^(self whichClassIncludesSelector: selector) ifNotNil: [:class | class compiledMethodAt: selector]
    ]

    includesSelector: selector [
        <category: 'methods'>
        ^self methodMirrors anySatisfy: [:each | each selector == selector]
    ]

    canUnderstand: selector [
        <category: 'methods'>
        ^(self whichClassIncludesSelector: selector) notNil
    ]

    whichClassIncludesSelector: selector [
        <category: 'methods'>
        self withAllSuperclassesDo: [:each | (each includesSelector: selector) ifTrue: [^each]].
        ^nil
    ]

    protocolNames [
        <category: 'methods'>
        ^(self methodMirrors collect: [:each | each protocol]) asSet asArray sort
    ]

    protocolNameOfSelector: aSymbol [
        <category: 'methods'>
        ^(self compiledMethodAt: aSymbol ifAbsent: [^nil]) protocolName
    ]

    whichCategoryIncludesSelector: aSymbol [
        <category: 'methods'>
        ^self protocolNameOfSelector: aSymbol
    ]

    selectorsInCategory: aSymbol [
        <category: 'methods'>
        ^self selectorsInProtocol: aSymbol
    ]

    selectorsInProtocol: name [
        <category: 'methods'>
        ^(self methodsInProtocol: name) collect: [:each | each selector]
    ]

    pragmas [
        <category: 'methods'>
        ^self methodMirrors flatCollect: [:each | each pragmas]
    ]

    pragmasDo: aBlock [
        <category: 'methods'>
        self pragmas do: aBlock
    ]

    compiledMethodAt: selector ifPresent: presentBlock [
        <category: 'methods'>
        ^self compiledMethodAt: selector ifPresent: presentBlock ifAbsent: [nil]
    ]

    compiledMethodAt: selector ifPresent: presentBlock ifAbsent: absentBlock [
        <category: 'methods'>
        ^presentBlock cull: (self compiledMethodAt: selector ifAbsent: [^absentBlock value])
    ]

    methodsInProtocol: name [
        <category: 'methods'>
        ^self methodMirrors select: [:each | each protocol = name]
    ]

    localSelectors [
        <category: 'methods'>
        ^self localMethods collect: [:each | each selector]
    ]

    includesLocalSelector: selector [
        <category: 'methods'>
        ^self localSelectors includes: selector
    ]

    protocols [
        <category: 'methods'>
        ^((methods collect: [:each | each protocol]) asSet sorted)
            collect: [:each | Protocol new name: each asSymbol methodSelectors: (self selectorsInProtocol: each)]
    ]

    traits [
        <category: 'traits'>
        ^traits copy
    ]

    allTraits [
        <category: 'traits'>
        ^(traits flatCollect: [:each | {each} , each allTraits]) asOrderedCollection removeDuplicates asArray
    ]

    hasTraitComposition [
        <category: 'traits'>
        ^traits notEmpty
    ]

    usesTrait: aTrait [
        <category: 'traits'>
        ^self allTraits includes: aTrait
    ]

    methodMirrors [
        <category: 'private'>
        ^methods
    ]

    isTableMarker [
        "These two classes stand for something else in a hash table, so they must not get into a program's Sets."
        <category: 'private'>
        ^self == NilElement or: [self == VacatedSlot]
    ]

    allInstances [
        <category: 'unsupported'>
        ^UnsupportedFeature
            signal: 'allInstances is not available, because the compiler removes objects that it can do without'
    ]

    compile: source [
        <category: 'unsupported'>
        ^Compiler evaluate: source
    ]

    compile: source classified: protocol [
        <category: 'unsupported'>
        ^self compile: source
    ]

    removeSelector: selector [
        <category: 'unsupported'>
        ^UnsupportedFeature signal: 'methods cannot be removed from a compiled program'
    ]

    allSubInstances [
        <category: 'unsupported'>
        ^self allInstances
    ]

    compiler [
        <category: 'unsupported'>
        ^self compilerClass new
    ]

    compilerClass [
        <category: 'unsupported'>
        ^Compiler
    ]
]

Class extend [
    subclasses [
        <category: 'hierarchy'>
        ^subclasses reject: [:each | each isTableMarker]
    ]

    category [
        <category: 'documentation'>
        ^placement last
    ]

    comment [
        <category: 'documentation'>
        ^comment ifNil: ['']
    ]

    hasComment [
        <category: 'documentation'>
        ^self comment notEmpty
    ]

    classVariables [
        <category: 'class variables'>
        ^classVariables copy
    ]

    classVarNames [
        <category: 'class variables'>
        ^(classVariables collect: [:each | each key]) sort
    ]

    allClassVarNames [
        <category: 'class variables'>
        ^(self withAllSuperclasses flatCollect: [:each | each classVarNames]) asArray
    ]

    classPool [
        "Answers a copy: changing it changes no variable."
        <category: 'class variables'>
        ^(classVariables collect: [:each | each key -> each value]) asDictionary
    ]

    hasClassVarNamed: aString [
        <category: 'class variables'>
        ^self classVarNames includes: aString asSymbol
    ]

    classVariableNamed: aString [
        <category: 'class variables'>
        ^classVariables detect: [:each | each key == aString asSymbol] ifNone: [KeyNotFound signalFor: aString in: self]
    ]

    classVarNamed: aString [
        <category: 'class variables'>
        ^(self classVariableNamed: aString) value
    ]

    classVarNamed: aString put: value [
        <category: 'class variables'>
        ^(self classVariableNamed: aString) write: value
    ]

    newSubclass [
        <category: 'unsupported'>
        ^self subclass: #Unnamed
    ]

    newAnonymousSubclass [
        <category: 'unsupported'>
        ^self newSubclass
    ]

    subclass: aSymbol [
        <category: 'unsupported'>
        ^UnsupportedFeature signal: 'a class cannot be defined while the program runs'
    ]

    subclass: aSymbol instanceVariableNames: variables classVariableNames: shared package: package [
        <category: 'unsupported'>
        ^self subclass: aSymbol
    ]

    subclass: aSymbol instanceVariableNames: variables classVariableNames: shared poolDictionaries: pools category: package [
        <category: 'unsupported'>
        ^self subclass: aSymbol
    ]

    packageName [
        <category: 'accessing'>
        ^placement first
    ]

    package [
        <category: 'accessing'>
        ^Package named: self packageName
    ]
]

Metaclass extend [
    subclasses [
        <category: 'hierarchy'>
        ^(thisClass subclasses reject: [:each | each isMeta]) collect: [:each | each class]
    ]

    category [
        <category: 'documentation'>
        ^thisClass category
    ]

    comment [
        <category: 'documentation'>
        ^thisClass comment
    ]

    packageName [
        <category: 'accessing'>
        ^thisClass packageName
    ]

    package [
        <category: 'accessing'>
        ^thisClass package
    ]
]
