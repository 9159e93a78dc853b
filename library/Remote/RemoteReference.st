ProtoObject subclass: RemoteReference [
    | place |
    <comment: 'I pass messages on to an object, in whichever program it is now. My place is a RemoteHome while that is
        this program, and otherwise a RemoteImport. An object has one reference here, so references compare by identity.'>
    <category: 'Remote-Core'>
    ByObject := nil.

    RemoteReference class >> to: anObject [
        "Answers a reference to hold in place of anObject, so as to follow it when it moves."
        <category: 'instance creation'>
        | reference |
        reference := self for: anObject.
        reference remotePlace beHeld.
        ^reference
    ]

    RemoteReference class >> for: anObject [
        <category: 'private'>
        anObject class == self ifTrue: [^anObject].
        ^Runtime critical: [self byObject at: anObject ifAbsentPut: [self new remotePlace: (RemoteHome of: anObject)]]
    ]

    RemoteReference class >> settle: anObject in: aReference [
        <category: 'private'>
        Runtime critical: [self byObject at: anObject put: (aReference remotePlace: (RemoteHome of: anObject) beHeld)]
    ]

    RemoteReference class >> byObject [
        <category: 'private'>
        ^ByObject ifNil: [ByObject := WeakIdentityKeyDictionary new]
    ]

    doesNotUnderstand: aMessage [
        <category: 'forwarding'>
        ^place deliver: aMessage for: self
    ]

    isHere [
        "Answers whether my object is in this program."
        <category: 'moving'>
        ^place class == RemoteHome
    ]

    moveHere [
        "Brings my object into this program. Every reference to it follows."
        <category: 'moving'>
        place fetch: self
    ]

    moveOver: aConnection [
        "Takes my object to the program at the other end. Every reference to it follows."
        <category: 'moving'>
        place move: self over: aConnection
    ]

    copyHere [
        "Answers a copy of my object that is in this program."
        <category: 'moving'>
        ^place copyFor: self
    ]

    = anObject [
        <category: 'comparing'>
        ^self == anObject
    ]

    ~= anObject [
        <category: 'comparing'>
        ^self ~~ anObject
    ]

    hash [
        <category: 'comparing'>
        ^self identityHash
    ]

    notNil [
        <category: 'testing'>
        ^true
    ]

    isNotNil [
        <category: 'testing'>
        ^true
    ]

    yourself [
        <category: 'accessing'>
        ^self
    ]

    -> anObject [
        <category: 'accessing'>
        ^Association key: self value: anObject
    ]

    printOn: aStream [
        "Printing, as of an error's details, must outlast the connection."
        <category: 'printing'>
        aStream nextPutAll: self printString
    ]

    printString [
        <category: 'printing'>
        ^[place deliver: (Message selector: #printString) for: self]
            on: ConnectionClosed do: [:error | 'a lost RemoteReference']
    ]

    printNl [
        <category: 'printing'>
        Transcript showCr: self printString
    ]

    displayNl [
        <category: 'printing'>
        Transcript showCr: self displayString
    ]

    remotePlace [
        <category: 'private'>
        ^place
    ]

    remotePlace: aPlace [
        <category: 'private'>
        place := aPlace
    ]
]
