Object subclass: OSPlatform [
    <comment: 'I describe the operating system that the program runs on.'>
    <category: 'System-Environment'>

    OSPlatform class >> current [
        <category: 'instance creation'>
        ^self new
    ]

    environment [
        <category: 'accessing'>
        ^OSEnvironment current
    ]

    platformName [
        <category: 'accessing'>
        ^'unix'
    ]

    lineEnding [
        <category: 'accessing'>
        ^String with: Character lf
    ]

    name [
        <category: 'accessing'>
        ^self platformName
    ]

    platformFamily [
        <category: 'accessing'>
        ^#Unix
    ]

    isUnix [
        <category: 'testing'>
        ^true
    ]

    isMacOS [
        <category: 'testing'>
        ^false
    ]

    isMacOSX [
        <category: 'testing'>
        ^false
    ]

    isWindows [
        <category: 'testing'>
        ^false
    ]

    isLinux [
        <category: 'testing'>
        ^true
    ]

    isWin32 [
        <category: 'testing'>
        ^false
    ]

    isWin64 [
        <category: 'testing'>
        ^false
    ]
]
