Object subclass: RemoteFrame [
    | kind serial outerSerial references body |
    <comment: 'I am one message on the wire: a request, or its answer, its failure or word that it was unwound. The
        process that reads the connection deals with my header and references, in order of arrival. My body is decoded by
        the process that I am for, since that may run the program''s own methods.'>
    <category: 'Remote-Private'>

    RemoteFrame class >> request: aMessage to: aReference serial: serial within: outerSerial [
        "The receiver is the first reference."
        <category: 'instance creation'>
        | encoder |
        encoder := RemoteEncoder new.
        encoder indexOfReferenceTo: aReference.
        ^self basicNew setKind: $? serial: serial outerSerial: outerSerial references: encoder references body: (encoder encode: aMessage)
    ]

    RemoteFrame class >> kind: aCharacter from: aRemoteInput tables: tables [
        <category: 'instance creation'>
        | serial outerSerial references |
        ('?=!^' includes: aCharacter) ifFalse: [aRemoteInput fail: 'an unknown kind'].
        serial := aRemoteInput count.
        outerSerial := aRemoteInput count.
        references := (1 to: aRemoteInput size) collect: [:each | tables referenceFor: aRemoteInput count].
        (aCharacter = $? and: [references isEmpty]) ifTrue: [aRemoteInput fail: 'no receiver'].
        ^self basicNew setKind: aCharacter serial: serial outerSerial: outerSerial references: references body: aRemoteInput
    ]

    serial [
        <category: 'accessing'>
        ^serial
    ]

    awaitedSerial [
        "Answers the serial number of the call here that I belong to, or 0 for a request that starts afresh."
        <category: 'accessing'>
        ^self isRequest ifTrue: [outerSerial] ifFalse: [serial]
    ]

    receiver [
        <category: 'accessing'>
        ^references first
    ]

    contents [
        "Decodes a frame that has arrived, once."
        <category: 'accessing'>
        ^(RemoteDecoder on: body references: references) decode
    ]

    isRequest [
        <category: 'testing'>
        ^kind = $?
    ]

    isFailure [
        <category: 'testing'>
        ^kind = $!
    ]

    isUnwinding [
        <category: 'testing'>
        ^kind = $^
    ]

    answer: anObject [
        <category: 'replying'>
        ^self reply: $= with: anObject
    ]

    failure: anException [
        <category: 'replying'>
        ^[self reply: $! with: (RemoteFailure describe: anException)]
            on: Error do: [:error | self reply: $! with: (RemoteFailure outline: anException)]
    ]

    unwinding [
        <category: 'replying'>
        ^self reply: $^ with: nil
    ]

    bytesUsing: tables [
        "Counts each of my references as sent."
        <category: 'encoding'>
        | header |
        header := RemoteOutput new tag: kind; count: serial; count: outerSerial; count: references size; yourself.
        references do: [:each | header count: (tables codeFor: each)].
        ^header contents , body
    ]

    reply: aCharacter with: anObject [
        <category: 'private'>
        | encoder |
        encoder := RemoteEncoder new.
        ^RemoteFrame basicNew
            setKind: aCharacter serial: serial outerSerial: 0 references: encoder references body: (encoder encode: anObject)
    ]

    setKind: aCharacter serial: anInteger outerSerial: outer references: aCollection body: bytesOrInput [
        <category: 'private'>
        kind := aCharacter.
        serial := anInteger.
        outerSerial := outer.
        references := aCollection.
        body := bytesOrInput
    ]
]
