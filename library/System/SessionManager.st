Object subclass: SessionManager [
    <comment: 'An image tells the classes that register with me when it is saved and resumed. A compiled program has one
        session, which has begun before any class can register, so I tell nobody.'>
    <category: 'System'>

    Default := nil.

    SessionManager class >> default [
        <category: 'accessing'>
        ^Runtime critical: [Default ifNil: [Default := self new]]
    ]

    currentSession [
        <category: 'accessing'>
        ^self
    ]

    registerUserClassNamed: aSymbol [
        <category: 'registering'>
    ]

    registerToolClassNamed: aSymbol [
        <category: 'registering'>
    ]

    registerGuiClassNamed: aSymbol [
        <category: 'registering'>
    ]

    registerNetworkClassNamed: aSymbol [
        <category: 'registering'>
    ]

    registerSystemClassNamed: aSymbol [
        <category: 'registering'>
    ]

    registerUserClassNamed: aSymbol atPriority: anInteger [
        <category: 'registering'>
    ]

    registerSystemClassNamed: aSymbol atPriority: anInteger [
        <category: 'registering'>
    ]

    unregisterClassNamed: aSymbol [
        <category: 'registering'>
    ]
]
