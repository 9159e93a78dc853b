Object subclass: RemoteImport [
    | connection number reference |
    <comment: 'I am the place of a RemoteReference whose object is reached through a connection, where it has a number.'>
    <category: 'Remote-Private'>

    RemoteImport class >> on: aConnection number: anInteger [
        <category: 'instance creation'>
        ^self basicNew setConnection: aConnection number: anInteger
    ]

    reference [
        "Answers what my number means when it arrives."
        <category: 'accessing'>
        ^reference
    ]

    reference: aReference [
        <category: 'accessing'>
        reference := aReference
    ]

    beHeld [
        <category: 'accessing'>
    ]

    arrivalOf: aReference [
        <category: 'accessing'>
        ^aReference
    ]

    numberOn: aConnection [
        <category: 'accessing'>
        ^aConnection == connection ifTrue: [number]
    ]

    deliver: aMessage for: aReference [
        <category: 'sending'>
        ^(RemoteCall on: connection) send: aMessage to: aReference
    ]

    copyFor: aReference [
        <category: 'moving'>
        ^connection ask: #parcelOf: with: {aReference}
    ]

    fetch: aReference [
        <category: 'moving'>
        connection ask: #surrender: with: {aReference}
    ]

    move: aReference over: aConnection [
        <category: 'moving'>
        aConnection == connection ifFalse: [aReference moveHere; moveOver: aConnection]
    ]

    setConnection: aConnection number: anInteger [
        <category: 'private'>
        connection := aConnection.
        number := anInteger.
        reference := RemoteReference new remotePlace: self
    ]
]
