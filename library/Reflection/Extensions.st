Runtime class extend [
    currentContext [
        <category: 'compiler support'>
        ^Context ofSenderOf: 'Runtime class>>currentContext'
    ]
]

Exception extend [
    signalerContext [
        "Answers the frame that signalled me. It can be found only while I am being handled."
        <category: 'accessing'>
        ^(Context ofSenderOf: 'Exception>>signal') ifNotNil: [:context |
            context findContextSuchThat: [:each |
                (#('Exception>>' 'Exception class>>') anySatisfy: [:prefix | each name beginsWith: prefix]) not]]
    ]
]

String extend [
    asPackage [
        <category: 'converting'>
        ^Package named: self
    ]

    asClass [
        <category: 'classes'>
        ^Smalltalk at: self asSymbol
    ]

    asClassIfAbsent: absentBlock [
        <category: 'classes'>
        ^Smalltalk at: self asSymbol ifAbsent: absentBlock
    ]

    asClassIfPresent: presentBlock [
        <category: 'classes'>
        ^Smalltalk at: self asSymbol ifPresent: presentBlock
    ]

    asClassInEnvironment: globals [
        <category: 'classes'>
        ^globals at: self asSymbol
    ]
]
