SystemChannel subclass: Pipe [
    <comment: 'I am this program''s end of a pipe.'>
    <category: 'Subprocesses'>

    adopt: fd [
        <category: 'private'>
        self ffiCall: #(int fcntl(int fd, int 4 "F_SETFL", ..., int 16r800 "O_NONBLOCK")) library: LibC.
        super adopt: fd
    ]

    write: count at: place to: fd [
        "Writing to a pipe that nobody reads raises SIGPIPE, which would end the program. So it is blocked, and taken."
        <category: 'private'>
        | pipeSignal previous noTime result error |
        pipeSignal := ByteArray new: 128.
        pipeSignal uint32AtOffset: 0 put: 1 << 12.
        previous := ByteArray new: 128.
        noTime := ByteArray new: 16.
        self ffiCall: #(int pthread_sigmask(int 0 "SIG_BLOCK", void *pipeSignal, void *previous)) library: LibC.
        result := self ffiCall: #(ssize_t write(int fd, void *place, size_t count)) library: LibC.
        error := LibC errno.
        result < count ifTrue: [self ffiCall: #(int sigtimedwait(void *pipeSignal, NULL, void *noTime)) library: LibC].
        self ffiCall: #(int pthread_sigmask(int 2 "SIG_SETMASK", void *previous, NULL)) library: LibC.
        LibC errno: error.
        ^result
    ]
]
