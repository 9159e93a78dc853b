Socket subclass: RemoteListener [
    <comment: 'I am a listening Unix socket whose file only its owner can open.'>
    <category: 'Remote-Private'>

    listenOnPath: aString [
        <category: 'listening'>
        (self isAbandoned: aString) ifTrue: [aString asFileReference delete].
        super listenOnPath: aString
    ]

    openFor: anAddress do: aBlock [
        "Linux gives the file the mode that the socket has when it is bound, so it is never open to others."
        <category: 'private'>
        super openFor: anAddress do: [:fd :bytes :size |
            self check: (self ffiCall: #(int fchmod(int fd, uint 8r600)) library: LibC) toDo: 'make a socket private'.
            aBlock value: fd value: bytes value: size]
    ]

    isAbandoned: aString [
        "Answers whether a socket is there that nobody listens on."
        <category: 'private'>
        | mode |
        mode := DiskStore new modeOf: aString followingLinks: false.
        (mode >= 0 and: [(mode bitAnd: 8r170000) = 8r140000 "S_IFSOCK"]) ifFalse: [^false].
        ^[(Socket new connectToPath: aString) close. false] on: NetworkError do: [:error | error isKindOf: ConnectionRefused]
    ]
]
