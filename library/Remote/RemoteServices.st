Object subclass: RemoteServices [
    | connection root |
    <comment: 'I am the one object that the other end of a connection knows from the start.'>
    <category: 'Remote-Private'>

    RemoteServices class >> on: aConnection offering: anObject [
        <category: 'instance creation'>
        ^self basicNew setConnection: aConnection root: anObject
    ]

    root [
        <category: 'finding objects'>
        ^root
    ]

    globalAt: aSymbol [
        "A bare class would arrive as the other program's class of that name."
        <category: 'finding objects'>
        | value |
        value := Smalltalk at: aSymbol.
        ^(RemoteCopying is: value a: Behavior) ifTrue: [RemoteReference for: value] ifFalse: [value]
    ]

    transcript [
        <category: 'finding objects'>
        ^Transcript
    ]

    fileAt: aString [
        <category: 'finding objects'>
        ^aString asFileReference
    ]

    parcelOf: anObject [
        <category: 'moving'>
        ^RemoteParcel with: (RemoteReference for: anObject) copyHere
    ]

    surrender: anObject [
        <category: 'moving'>
        (RemoteReference for: anObject) moveOver: connection
    ]

    adopt: anObject as: aReference [
        "Answers the number by which the old home reaches the object from now on."
        <category: 'moving'>
        (anObject respondsTo: #postMove) ifTrue: [anObject perform: #postMove].
        RemoteReference settle: anObject in: aReference.
        ^connection tables export: aReference
    ]

    setConnection: aConnection root: anObject [
        <category: 'private'>
        connection := aConnection.
        root := anObject
    ]
]
