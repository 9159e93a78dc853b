Object subclass: Pragma [
    | method selector arguments |
    <comment: 'I am an annotation of a method, such as <menuItem: ''Open''>.'>
    <category: 'Reflection'>

    Pragma class >> allNamed: aSymbol [
        <category: 'finding'>
        ^Smalltalk allClasses flatCollect: [:each |
            (self allNamed: aSymbol in: each) , (self allNamed: aSymbol in: each class)]
    ]

    Pragma class >> allNamed: aSymbol in: aClass [
        <category: 'finding'>
        ^aClass pragmas select: [:each | each selector == aSymbol]
    ]

    Pragma class >> allNamed: aSymbol in: aClass sortedByArgument: index [
        <category: 'finding'>
        ^self allNamed: aSymbol in: aClass sortedUsing: [:a :b | (a argumentAt: index) < (b argumentAt: index)]
    ]

    Pragma class >> allNamed: aSymbol in: aClass sortedUsing: sortBlock [
        <category: 'finding'>
        ^(self allNamed: aSymbol in: aClass) sort: sortBlock
    ]

    Pragma class >> allNamed: aSymbol from: subclass to: ancestor [
        <category: 'finding'>
        | found |
        found := OrderedCollection new.
        subclass withAllSuperclassesDo: [:each |
            found addAll: (self allNamed: aSymbol in: each).
            each == ancestor ifTrue: [^found asArray]].
        ^found asArray
    ]

    Pragma class >> allNamed: aSymbol from: subclass to: ancestor sortedByArgument: index [
        <category: 'finding'>
        ^self allNamed: aSymbol from: subclass to: ancestor sortedUsing: [:a :b |
            (a argumentAt: index) < (b argumentAt: index)]
    ]

    Pragma class >> allNamed: aSymbol from: subclass to: ancestor sortedUsing: sortBlock [
        <category: 'finding'>
        ^(self allNamed: aSymbol from: subclass to: ancestor) sort: sortBlock
    ]

    method [
        <category: 'accessing'>
        ^method
    ]

    methodClass [
        <category: 'accessing'>
        ^method methodClass
    ]

    methodSelector [
        <category: 'accessing'>
        ^method selector
    ]

    selector [
        <category: 'accessing'>
        ^selector
    ]

    keyword [
        <category: 'accessing'>
        ^selector
    ]

    arguments [
        <category: 'accessing'>
        ^arguments
    ]

    argumentAt: index [
        <category: 'accessing'>
        ^arguments at: index
    ]

    numArgs [
        <category: 'accessing'>
        ^arguments size
    ]

    message [
        <category: 'accessing'>
        ^Message selector: selector arguments: arguments
    ]

    key [
        <category: 'accessing'>
        ^self selector
    ]

    sendTo: anObject [
        <category: 'evaluating'>
        ^self message sendTo: anObject
    ]

    withArgumentsDo: aBlock [
        <category: 'evaluating'>
        ^aBlock valueWithArguments: arguments
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPut: $<; print: self message; nextPut: $>
    ]
]
