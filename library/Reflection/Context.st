Object subclass: Context [
    | name file line sender |
    <comment: 'I am one frame of the stack as it was when thisContext was evaluated: which method was running,
        where, and for whom. I reach 1,000 frames down. Compiled code keeps no record of receivers and variables,
        and cannot be steered from outside.'>
    <category: 'Reflection'>

    Context class >> ofSenderOf: methodName [
        <category: 'instance creation'>
        | contexts |
        contexts := OrderedCollection new.
        (Backtrace limitedTo: 1000) framesDo: [:method :file :line |
            contexts add: (self new setName: method file: file line: line)].
        contexts overlappingPairsDo: [:callee :caller | callee setSender: caller].
        ^contexts detect: [:each | each name = methodName] ifFound: [:each | each sender] ifNone: [nil]
    ]

    name [
        <category: 'accessing'>
        ^name
    ]

    file [
        <category: 'accessing'>
        ^file
    ]

    line [
        <category: 'accessing'>
        ^line
    ]

    sender [
        <category: 'accessing'>
        ^sender
    ]

    selector [
        "Answers the selector of my method, or nil outside any."
        <category: 'accessing'>
        ^(name includesSubstring: '>>') ifTrue: [((name copyAfter: $>) allButFirst) asSymbol]
    ]

    methodSelector [
        <category: 'accessing'>
        ^self selector
    ]

    methodClass [
        <category: 'accessing'>
        ^Smalltalk classNamed: (self homeName copyUpTo: $>)
    ]

    method [
        <category: 'accessing'>
        ^self methodClass ifNotNil: [:class | class compiledMethodAt: self selector]
    ]

    home [
        "Answers the frame of the method that my block was written in, or nil if that has returned."
        <category: 'accessing'>
        ^self findContextSuchThat: [:each | each name = self homeName]
    ]

    stack [
        <category: 'accessing'>
        | stack |
        stack := OrderedCollection new.
        self findContextSuchThat: [:each | stack add: each. false].
        ^stack
    ]

    findContextSuchThat: aBlock [
        <category: 'accessing'>
        | context |
        context := self.
        [context isNil or: [aBlock value: context]] whileFalse: [context := context sender].
        ^context
    ]

    isBlockContext [
        <category: 'testing'>
        ^name beginsWith: '[] in '
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: name
    ]

    shortStack [
        <category: 'printing'>
        ^String streamContents: [:stream |
            (self stack first: (self stack size min: 10)) do: [:each | stream print: each; cr]]
    ]

    receiver [
        "Answers a stand-in, as the object itself is not recorded."
        <category: 'accessing'>
        ^UnrecordedReceiver of: self
    ]

    arguments [
        <category: 'unsupported'>
        ^self errorNotKept
    ]

    tempAt: index [
        <category: 'unsupported'>
        ^self errorNotKept
    ]

    tempAt: index put: value [
        <category: 'unsupported'>
        ^self errorReadOnly
    ]

    return: value [
        <category: 'unsupported'>
        ^self errorReadOnly
    ]

    restart [
        <category: 'unsupported'>
        ^self errorReadOnly
    ]

    swapSender: aContext [
        <category: 'unsupported'>
        ^self errorReadOnly
    ]

    errorNotKept [
        <category: 'private'>
        ^UnsupportedFeature signal: 'a context knows its method and sender, but not its receiver or variables'
    ]

    errorReadOnly [
        <category: 'private'>
        ^UnsupportedFeature signal: 'contexts are read-only'
    ]

    homeName [
        <category: 'private'>
        ^name copyReplaceAll: '[] in ' with: ''
    ]

    setName: aString file: fileName line: anInteger [
        <category: 'private'>
        name := aString.
        file := fileName.
        line := anInteger
    ]

    setSender: aContext [
        <category: 'private'>
        sender := aContext
    ]
]
