Object subclass: RemoteCopying [
    <comment: 'My class side says which objects cross a connection as copies. It asks classes and not objects, since an
        object may be a proxy.'>
    <category: 'Remote-Private'>

    RemoteCopying class >> valueClasses [
        "Their order and their fields are part of the protocol."
        <category: 'rules'>
        ^{Array. Association. Fraction. ScaledDecimal. Point. Rectangle. Interval. Message. Duration. DateAndTime. Date. Time}
    ]

    RemoteCopying class >> isAtom: aClass [
        "Answers whether the protocol has a form of its own for the instances."
        <category: 'rules'>
        ^{SmallInteger. String. Symbol. UndefinedObject. True. False. Float. Character. ByteArray. LargePositiveInteger.
          LargeNegativeInteger} identityIncludes: aClass
    ]

    RemoteCopying class >> isValue: anObject [
        "Answers whether anObject is always copied."
        <category: 'rules'>
        ^(self isAtom: anObject class) or: [
            (self valueClasses identityIncludes: anObject class) or: [
                (self is: anObject a: Object) and: [(anObject respondsTo: #isRemoteValue) and: [anObject perform: #isRemoteValue]]]]
    ]

    RemoteCopying class >> isPart: anObject [
        "Answers whether anObject goes along with an object that holds it."
        <category: 'rules'>
        ^{Collection. LookupKey. Link. DoubleLink} anySatisfy: [:each | self is: anObject a: each]
    ]

    RemoteCopying class >> isRooted: aClass [
        "Answers whether instances mean nothing in another program."
        <category: 'rules'>
        ^(aClass includesBehavior: Object) not or: [
            {BlockClosure. Behavior. SystemDictionary. Process. Semaphore. Mutex. ConsoleStream. AbstractFileStream.
             SocketStream. SystemChannel. ExternalAddress. RemoteConnection} anySatisfy: [:each | aClass includesBehavior: each]]
    ]

    RemoteCopying class >> is: anObject a: aClass [
        <category: 'rules'>
        ^anObject class includesBehavior: aClass
    ]
]
