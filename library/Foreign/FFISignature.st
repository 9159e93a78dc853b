Object subclass: FFISignature [
    | tokens resultType argumentTypes fixedCount |
    <comment: 'I am the types of a C function, read while the program runs from a literal such as #(int (void *a, ...)).
        Names of functions and parameters are ignored. The compiler reads those of ffiCall: itself.'>
    <category: 'Foreign-Types'>

    FFISignature class >> from: anArrayOrString [
        <category: 'instance creation'>
        ^(self basicNew scan: anArrayOrString) parseFunction
    ]

    FFISignature class >> result: aType arguments: types fixedCount: countOrNil [
        <category: 'instance creation'>
        ^self basicNew setResult: aType arguments: types fixedCount: countOrNil
    ]

    FFISignature class >> typeFrom: aTypeOrName [
        <category: 'instance creation'>
        (aTypeOrName isBehavior and: [aTypeOrName includesBehavior: FFIExternalObject])
            ifTrue: [^FFIReferenceType to: aTypeOrName].
        (aTypeOrName isString or: [aTypeOrName isArray]) ifTrue: [^(self basicNew scan: aTypeOrName) parseLoneType].
        ^(aTypeOrName respondsTo: #toC:)
            ifTrue: [aTypeOrName]
            ifFalse: [FFIError signal: aTypeOrName printString , ' is not a C type']
    ]

    FFISignature class >> typeClasses [
        "Answers the program's structures, enumerations and external objects. The compiler replaces this method."
        <category: 'private'>
        ^#()
    ]

    resultType [
        <category: 'accessing'>
        ^resultType
    ]

    argumentTypes [
        <category: 'accessing'>
        ^argumentTypes
    ]

    fixedCount [
        "Answers nil unless the function is variadic."
        <category: 'accessing'>
        ^fixedCount
    ]

    hasAggregates [
        <category: 'testing'>
        ^resultType isAggregate or: [argumentTypes anySatisfy: [:each | each isAggregate]]
    ]

    scan: aLiteral [
        <category: 'scanning'>
        tokens := OrderedCollection new.
        aLiteral isArray ifTrue: [aLiteral do: [:each | self split: each]] ifFalse: [self split: aLiteral].
        tokens := tokens reject: [:each | #('const' 'volatile' 'restrict' 'struct' 'union' 'enum') includes: each]
    ]

    split: aLiteral [
        <category: 'scanning'>
        | stream |
        aLiteral isArray ifTrue: [^self split: '('; splitAll: aLiteral; split: ')'].
        stream := (aLiteral isString ifTrue: [aLiteral asString] ifFalse: [aLiteral printString]) readStream.
        [stream skipSeparators; atEnd] whileFalse: [
            tokens add: (String streamContents: [:word |
                (self isInWord: stream peek)
                    ifTrue: [[stream atEnd not and: [self isInWord: stream peek]] whileTrue: [word nextPut: stream next]]
                    ifFalse: [word nextPut: stream next]])]
    ]

    splitAll: anArray [
        <category: 'scanning'>
        anArray do: [:each | self split: each]
    ]

    isInWord: aCharacter [
        <category: 'scanning'>
        ^aCharacter isAlphaNumeric or: [aCharacter == $_]
    ]

    parseFunction [
        <category: 'parsing'>
        | types |
        resultType := self parseType.
        self skipName; expect: '('.
        types := OrderedCollection new.
        [self accept: ')'] whileFalse: [
            (self accept: '.')
                ifTrue: [self expect: '.'; expect: '.'. fixedCount := types size]
                ifFalse: [types add: self parseType. self skipName].
            self peek = ')' ifFalse: [self expect: ',']].
        self expectEnd.
        argumentTypes := types asArray = {FFIVoid} ifTrue: [#()] ifFalse: [types asArray].
        (argumentTypes includes: FFIVoid) ifTrue: [FFIError signal: 'a parameter cannot be void']
    ]

    parseLoneType [
        <category: 'parsing'>
        | type |
        type := self parseType.
        self expectEnd.
        ^type
    ]

    parseType [
        <category: 'parsing'>
        | name stars |
        name := self parseTypeName.
        stars := 0.
        [self accept: '*'] whileTrue: [stars := stars + 1].
        ^self basicTypes
            detect: [:each | each name asString = name or: [each cNames includes: name]]
            ifFound: [:type | self pointerTo: type stars: stars]
            ifNone: [self typeOfClass: (self classNamed: name) stars: stars]
    ]

    parseTypeName [
        "Puts C's specifiers in their usual order, without those that go without saying."
        <category: 'parsing'>
        | words size |
        words := OrderedCollection new.
        [#('signed' 'unsigned' 'char' 'short' 'int' 'long') includes: self peek] whileTrue: [words add: tokens removeFirst].
        words ifEmpty: [^self seesName ifTrue: [tokens removeFirst] ifFalse: [self expected: 'a type']].
        size := ' ' join: ((words copyWithoutAll: #('signed' 'unsigned' 'int')) ifEmpty: [#('int')]).
        (words includes: 'unsigned') ifTrue: [^'unsigned ' , size].
        ^(size = 'char' and: [words includes: 'signed']) ifTrue: ['signed char'] ifFalse: [size]
    ]

    peek [
        <category: 'parsing'>
        ^tokens ifEmpty: [nil] ifNotEmpty: [:all | all first]
    ]

    seesName [
        <category: 'parsing'>
        ^self peek notNil and: [self isInWord: self peek first]
    ]

    skipName [
        <category: 'parsing'>
        self seesName ifTrue: [tokens removeFirst]
    ]

    accept: aString [
        <category: 'parsing'>
        self peek = aString ifFalse: [^false].
        tokens removeFirst.
        ^true
    ]

    expect: aString [
        <category: 'parsing'>
        (self accept: aString) ifFalse: [self expected: aString printString]
    ]

    expectEnd [
        <category: 'parsing'>
        tokens ifNotEmpty: [self expected: 'nothing more']
    ]

    expected: aString [
        <category: 'parsing'>
        ^FFIError signal: 'expected ' , aString , ' in the C declaration, but found '
            , (self peek ifNil: ['its end'] ifNotNil: [:token | token printString])
    ]

    basicTypes [
        <category: 'finding types'>
        ^{FFIVoid. FFIBool. FFIBoolean32. FFICharacterType. FFIInt8. FFIUInt8. FFIInt16. FFIUInt16. FFIInt32. FFIUInt32. FFIInt64.
            FFIUInt64. FFILong. FFIULong. FFIFloat32. FFIFloat64. FFIPointer. FFIExternalString}
    ]

    classNamed: aString [
        <category: 'finding types'>
        ^self class typeClasses
            detect: [:each | each name asString = aString]
            ifNone: [FFIError signal: aString printString , ' is not a C type']
    ]

    typeOfClass: aClass stars: stars [
        <category: 'finding types'>
        (aClass inheritsFrom: FFIEnumeration) ifTrue: [^self pointerTo: aClass stars: stars].
        aClass isFunctionPointer ifTrue: [^FFIPointer].
        (aClass includesBehavior: FFIExternalObject)
            ifTrue: [^stars = 0 ifTrue: [FFIReferenceType to: aClass] ifFalse: [FFIPointerHolder]].
        stars > 0 ifTrue: [^stars = 1 ifTrue: [FFIReferenceType to: aClass] ifFalse: [FFIPointerHolder]].
        ^(aClass inheritsFrom: FFIStructure) ifTrue: [aClass] ifFalse: [FFIError signal: aClass name , ' is opaque, so it needs a ''*''']
    ]

    pointerTo: aType stars: stars [
        <category: 'finding types'>
        stars = 0 ifTrue: [^aType].
        (stars > 1 or: [aType includesBehavior: FFIPointer]) ifTrue: [^FFIPointerHolder].
        ^aType == FFICharacterType ifTrue: [FFIExternalString] ifFalse: [FFIPointer]
    ]

    setResult: aType arguments: types fixedCount: countOrNil [
        <category: 'private'>
        resultType := aType.
        argumentTypes := types.
        fixedCount := countOrNil
    ]
]
