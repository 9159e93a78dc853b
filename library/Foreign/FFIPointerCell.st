ExternalAddress subclass: FFIPointerCell [
    | target |
    <comment: 'I hold a copy of a pointer during a call, and afterwards give it whatever C has left in me.'>
    <category: 'Foreign-Private'>

    FFIPointerCell class >> for: anAddress [
        <category: 'instance creation'>
        ^(self gcallocate: Runtime wordSizeOfC) setTarget: anAddress
    ]

    afterCall [
        <category: 'compiler support'>
        target setValue: (self platformSizeTAt: 1) owner: nil
    ]

    setTarget: anAddress [
        <category: 'private'>
        target := anAddress.
        self pointerAt: 1 put: anAddress
    ]
]
