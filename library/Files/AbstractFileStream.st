Stream subclass: AbstractFileStream [
    | handle buffer bufferStart index |
    <comment: 'I pass through an open file by way of a buffer, which begins bufferStart bytes into the file and of
        which I have passed index bytes. Positions count bytes, also in text. Only one process at a time should use
        me.'>
    <category: 'Files-Streams'>

    AbstractFileStream class >> on: aHandle [
        <category: 'instance creation'>
        ^self basicNew setHandle: aHandle
    ]

    position [
        <category: 'positioning'>
        ^bufferStart + index
    ]

    position: offset [
        <category: 'positioning'>
        ^self subclassResponsibility
    ]

    reset [
        <category: 'positioning'>
        self position: 0
    ]

    setToEnd [
        <category: 'positioning'>
        self position: self size
    ]

    size [
        <category: 'positioning'>
        ^self openHandle size
    ]

    isBinary [
        <category: 'testing'>
        ^true
    ]

    closed [
        <category: 'testing'>
        ^buffer isEmpty
    ]

    close [
        <category: 'finishing'>
        self discardBuffer.
        handle close
    ]

    printOn: aStream [
        <category: 'printing'>
        super printOn: aStream.
        aStream nextPut: $(; nextPutAll: handle path pathString; nextPut: $)
    ]

    abandon [
        "Closes me for a user who has not got as far as that. A failure that has been signalled is not signalled again."
        <category: 'private'>
        self close
    ]

    openHandle [
        <category: 'private'>
        ^self closed ifTrue: [FileException signalOn: handle path because: 'the stream is closed'] ifFalse: [handle]
    ]

    seek: offset [
        <category: 'private'>
        (offset isInteger and: [offset >= 0])
            ifFalse: [^FileException signalOn: handle path because: 'a position must be an integer from 0'].
        self openHandle position: offset.
        bufferStart := offset.
        index := 0
    ]

    discardBuffer [
        <category: 'private'>
        bufferStart := self position.
        index := 0.
        buffer := ByteArray new
    ]

    setHandle: aHandle [
        <category: 'private'>
        handle := aHandle.
        buffer := ByteArray new: 32768.
        bufferStart := 0.
        index := 0
    ]
]
