FFILibrary subclass: LibC [
    <comment: 'I am the C library. I declare a few of its functions, and functionNamed: finds any other.'>
    <category: 'Foreign-Calls'>

    LibC class >> errno [
        "Answers errno as this process's last call to C left it."
        <category: 'accessing'>
        <runtime: 'c_errno' answers: #(Integer)>
    ]

    LibC class >> errno: anInteger [
        <category: 'accessing'>
        self basicErrno: (FFIInt32 toC: anInteger)
    ]

    LibC class >> currentProcessId [
        <category: 'accessing'>
        ^self default getpid
    ]

    LibC class >> memCopy: source to: target size: size [
        <category: 'accessing'>
        ^self default memCopy: source to: target size: size
    ]

    LibC class >> system: command [
        <category: 'accessing'>
        ^self default system: command
    ]

    LibC class >> runCommand: command [
        <category: 'accessing'>
        ^self default system: command
    ]

    LibC class >> basicErrno: anInteger [
        <category: 'private'>
        <runtime: 'set_c_errno' answers: #(self)>
    ]

    unixLibraryName [
        <category: 'accessing'>
        ^'libc.so.6'
    ]

    errno [
        <category: 'accessing'>
        ^LibC errno
    ]

    errno: anInteger [
        <category: 'accessing'>
        LibC errno: anInteger
    ]

    malloc: size [
        <category: 'memory'>
        ^self ffiCall: #(void *malloc(size_t size)) library: LibC
    ]

    calloc: count size: size [
        <category: 'memory'>
        ^self ffiCall: #(void *calloc(size_t count, size_t size)) library: LibC
    ]

    free: anAddress [
        <category: 'memory'>
        ^self ffiCall: #(void free(void *anAddress)) library: LibC
    ]

    memCopy: source to: target size: size [
        <category: 'memory'>
        ^self ffiCall: #(void *memmove(void *target, const void *source, size_t size)) library: LibC
    ]

    qsort: base count: count size: size compare: aCallback [
        <category: 'memory'>
        ^self ffiCall: #(void qsort(void *base, size_t count, size_t size, FFICallback aCallback)) library: LibC
    ]

    strlen: aString [
        <category: 'text and numbers'>
        ^self ffiCall: #(size_t strlen(const char *aString)) library: LibC
    ]

    strerror: number [
        <category: 'text and numbers'>
        ^self ffiCall: #(char *strerror(int number)) library: LibC
    ]

    puts: aString [
        <category: 'text and numbers'>
        ^self ffiCall: #(int puts(const char *aString)) library: LibC
    ]

    atoi: aString [
        <category: 'text and numbers'>
        ^self ffiCall: #(int atoi(const char *aString)) library: LibC
    ]

    abs: anInteger [
        <category: 'text and numbers'>
        ^self ffiCall: #(int abs(int anInteger)) library: LibC
    ]

    getpid [
        <category: 'the system'>
        ^self ffiCall: #(pid_t getpid(void)) library: LibC
    ]

    currentProcessId [
        <category: 'the system'>
        ^self getpid
    ]

    getenv: name [
        <category: 'the system'>
        ^self ffiCall: #(char *getenv(const char *name)) library: LibC
    ]

    system: command [
        <category: 'the system'>
        ^self ffiCall: #(int system(const char *command)) library: LibC
    ]

    close: descriptor [
        <category: 'the system'>
        ^self ffiCall: #(int close(int descriptor)) library: LibC
    ]
]
