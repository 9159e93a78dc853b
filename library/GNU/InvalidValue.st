Error subclass: SystemExceptions.InvalidValue [
    | value |
    <comment: 'An object is not fit for what was asked of it.'>
    <category: 'GNU'>

    SystemExceptions.InvalidValue class >> signalOn: anObject [
        <category: 'signalling'>
        ^(self new value: anObject) signal
    ]

    SystemExceptions.InvalidValue class >> signalOn: anObject reason: aString [
        <category: 'signalling'>
        ^(self new value: anObject) signal: aString
    ]

    SystemExceptions.InvalidValue class >> handles: anException [
        "The errors of the collections are my kinds in GNU Smalltalk, though not in this library."
        <category: 'selecting'>
        | counterpart |
        counterpart := self counterpartOf: anException.
        ^counterpart ifNil: [super handles: anException] ifNotNil: [
            (counterpart includesBehavior: self) or: [super handles: anException]]
    ]

    SystemExceptions.InvalidValue class >> counterpartOf: anException [
        <category: 'selecting'>
        (anException isKindOf: SubscriptOutOfBounds) ifTrue: [^SystemExceptions.ArgumentOutOfRange].
        (anException isKindOf: NotFound) ifTrue: [^SystemExceptions.InvalidArgument].
        ^(anException isKindOf: CollectionIsEmpty) ifTrue: [SystemExceptions.InvalidValue]
    ]

    value [
        <category: 'accessing'>
        ^value
    ]

    value: anObject [
        <category: 'accessing'>
        value := anObject
    ]

    description [
        <category: 'accessing'>
        ^'unknown error'
    ]

    messageText [
        <category: 'accessing'>
        ^'Invalid %1 %2: %3' % {self role. value. super messageText}
    ]

    role [
        <category: 'private'>
        ^'value'
    ]
]

SystemExceptions.InvalidValue subclass: SystemExceptions.InvalidArgument [
    <comment: 'An argument is not fit for the method that was given it.'>
    <category: 'GNU'>

    role [
        <category: 'private'>
        ^'argument'
    ]
]

SystemExceptions.InvalidArgument subclass: SystemExceptions.ArgumentOutOfRange [
    <comment: 'An argument is too small or too large.'>
    <category: 'GNU'>

    SystemExceptions.ArgumentOutOfRange class >> signalOn: anObject mustBeBetween: low and: high [
        <category: 'signalling'>
        ^self signalOn: anObject reason: 'argument must be between %1 and %2' % {low. high}
    ]
]

SystemExceptions.InvalidValue subclass: SystemExceptions.WrongClass [
    <comment: 'An argument is of the wrong class.'>
    <category: 'GNU'>

    SystemExceptions.WrongClass class >> signalOn: anObject mustBe: aClass [
        <category: 'signalling'>
        ^self signalOn: anObject reason: 'must be %1 %2' % {aClass article. aClass}
    ]

    role [
        <category: 'private'>
        ^'argument'
    ]
]

SystemExceptions.InvalidValue subclass: SystemExceptions.InvalidState [
    <comment: 'An object is in no state to do what was asked of it.'>
    <category: 'GNU'>
]

SystemExceptions.InvalidArgument subclass: SystemExceptions.InvalidSize [
    <comment: 'A collection has the wrong size.'>
    <category: 'GNU'>

    description [
        <category: 'accessing'>
        ^'invalid size'
    ]
]

SystemExceptions.InvalidArgument subclass: SystemExceptions.AlreadyDefined [
    <comment: 'A name is in use already.'>
    <category: 'GNU'>

    description [
        <category: 'accessing'>
        ^'symbol already defined'
    ]
]
