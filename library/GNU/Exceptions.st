"GNU Smalltalk's names and messages for exceptions, and its way of going on after one."

Runtime extend [
    Runtime class >> runStatement: aBlock [
        "An exception that nothing handles is reported, and ends only this top-level statement."
        <category: 'running'>
        aBlock on: UnhandledError do: [:unhandled | self report: unhandled exception]
    ]

    Runtime class >> report: anException [
        <category: 'running'>
        | text backtrace |
        text := [anException messageText displayString] on: Error do: [:error | anException class name].
        backtrace := Backtrace current.
        Stdio stderr show: (String streamContents: [:stream |
            stream print: anException class; nextPutAll: ' error: '; nextPutAll: text; nl; print: backtrace])
    ]
]

Exception extend [
    Exception class >> printOn: aStream [
        <category: 'printing'>
        self isSystemException ifTrue: [aStream nextPutAll: 'SystemExceptions.'].
        super printOn: aStream
    ]

    Exception class >> isSystemException [
        <category: 'printing'>
        ^{SubscriptOutOfBounds. NotFound. KeyNotFound. CollectionIsEmpty. SubclassResponsibility. ShouldNotImplement.
            SystemExceptions.InvalidValue. SystemExceptions.InvalidArgument. SystemExceptions.ArgumentOutOfRange.
            SystemExceptions.WrongClass. SystemExceptions.InvalidState. SystemExceptions.InvalidSize.
            SystemExceptions.AlreadyDefined. SystemExceptions.WrongMessageSent} includes: self
    ]

    printOn: aStream [
        "Undoes the library's method, which adds my text."
        <category: 'printing'>
        super printOn: aStream
    ]

    description [
        <category: 'accessing'>
        ^'An exception has occurred'
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: [self description]
    ]

    basicMessageText [
        <category: 'accessing'>
        ^messageText
    ]
]

Error extend [
    description [
        <category: 'accessing'>
        ^'An exceptional condition has occurred, and has prevented normal
continuation of processing.'
    ]
]

Warning extend [
    defaultAction [
        <category: 'signalling'>
        Stdio stderr showCr: self messageText.
        ^nil
    ]
]

ZeroDivide extend [
    description [
        <category: 'accessing'>
        ^'The program attempted to divide a number by zero'
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: [self description]
    ]
]

MessageNotUnderstood extend [
    messageText [
        <category: 'accessing'>
        ^messageText ifNil: ['did not understand ' , (message ifNil: ['nil'] ifNotNil: ['#' , message selectorName])]
    ]
]

SubscriptOutOfBounds extend [
    <alias: #'SystemExceptions.IndexOutOfRange'>

    SubscriptOutOfBounds class >> name [
        <category: 'accessing'>
        ^self == SubscriptOutOfBounds ifTrue: [#IndexOutOfRange] ifFalse: [super name]
    ]

    SubscriptOutOfBounds class >> signalOn: aCollection withIndex: index [
        <category: 'signalling'>
        ^self signalFor: index
    ]

    messageText [
        <category: 'accessing'>
        ^'Invalid index ' , subscript printString , ': index out of range'
    ]
]

NotFound extend [
    <alias: #'SystemExceptions.NotFound'>

    NotFound class >> signalOn: anObject what: aString [
        <category: 'signalling'>
        ^self signalOn: anObject reason: aString , ' not found'
    ]

    NotFound class >> signalOn: anObject reason: aString [
        <category: 'signalling'>
        ^(self new object: anObject) signal: aString
    ]

    value [
        <category: 'accessing'>
        ^object
    ]

    messageText [
        <category: 'accessing'>
        ^'Invalid argument ' , object printString , ': ' , (messageText ifNil: [self standardMessageText])
    ]

    standardMessageText [
        <category: 'accessing'>
        ^'object not found'
    ]
]

KeyNotFound extend [
    KeyNotFound class >> name [
        <category: 'accessing'>
        ^self == KeyNotFound ifTrue: [#NotFound] ifFalse: [super name]
    ]

    standardMessageText [
        <category: 'accessing'>
        ^'key not found'
    ]
]

CollectionIsEmpty extend [
    <alias: #'SystemExceptions.EmptyCollection'>

    CollectionIsEmpty class >> signalOn: aCollection [
        <category: 'signalling'>
        ^self signalWith: aCollection
    ]

    CollectionIsEmpty class >> name [
        <category: 'accessing'>
        ^self == CollectionIsEmpty ifTrue: [#EmptyCollection] ifFalse: [super name]
    ]

    messageText [
        <category: 'accessing'>
        ^'Invalid value ' , collection printString , ': the collection is empty'
    ]
]

SubclassResponsibility extend [
    <alias: #'SystemExceptions.SubclassResponsibility'>

    messageText [
        <category: 'accessing'>
        ^'method is responsibility of a subclass'
    ]
]

ShouldNotImplement extend [
    <alias: #'SystemExceptions.ShouldNotImplement'>

    messageText [
        <category: 'accessing'>
        ^'should not be implemented in this class'
    ]
]

ShouldNotImplement subclass: SystemExceptions.WrongMessageSent [
    <comment: 'A class wants another message in place of the one that it was sent.'>
    <category: 'GNU'>

    SystemExceptions.WrongMessageSent class >> signalOn: selector useInstead: other [
        <category: 'signalling'>
        ^self signal: '%1 should not be implemented in this class, use %2 instead' % {selector printString. other printString}
    ]

    messageText [
        <category: 'accessing'>
        ^messageText ifNil: [super messageText]
    ]
]

NotYetImplemented extend [ <alias: #'SystemExceptions.NotYetImplemented'> <alias: #'SystemExceptions.NotImplemented'> ]
NonBooleanReceiver extend [ <alias: #'SystemExceptions.MustBeBoolean'> ]
BlockCannotReturn extend [ <alias: #'SystemExceptions.BadReturn'> ]
ArgumentsCountMismatch extend [ <alias: #'SystemExceptions.WrongArgumentCount'> ]
PrimitiveFailed extend [ <alias: #'SystemExceptions.PrimitiveFailed'> ]
ModificationForbidden extend [ <alias: #'SystemExceptions.ReadOnlyObject'> ]
FileException extend [ <alias: #'SystemExceptions.FileError'> ]

BlockClosure extend [
    ifError: aBlock [
        <category: 'exception handling'>
        ^self on: Error do: [:error | error return: (aBlock cull: error messageText)]
    ]

    on: first do: firstBlock on: second do: secondBlock on: third do: thirdBlock [
        <category: 'exception handling'>
        ^self onAnyOf: {first -> firstBlock. second -> secondBlock. third -> thirdBlock}
    ]

    on: first do: firstBlock on: second do: secondBlock [
        <category: 'exception handling'>
        ^self onAnyOf: {first -> firstBlock. second -> secondBlock}
    ]

    on: first do: firstBlock on: second do: secondBlock on: third do: thirdBlock on: fourth do: fourthBlock [
        <category: 'exception handling'>
        ^self onAnyOf: {first -> firstBlock. second -> secondBlock. third -> thirdBlock. fourth -> fourthBlock}
    ]

    onAnyOf: handlers [
        "handlers are associations from an exception selector to a block. None handles what another's block signals."
        <category: 'private'>
        ^self
            on: (handlers inject: ExceptionSet new into: [:all :each | all , each key])
            do: [:exception | (handlers detect: [:each | each key handles: exception]) value cull: exception]
    ]
]
