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
]
