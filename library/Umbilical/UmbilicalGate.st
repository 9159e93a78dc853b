Object subclass: UmbilicalGate [
    | timeout closings opening unstarted |
    <comment: 'I keep a patch with new classes from the other processes until its initialisers have run. A process
        that comes to one of its methods waits, unless it runs those initialisers or was created by one that does.
        An initialiser may need a process that waits, so after the timeout I let them all through.'>
    <category: 'Umbilical'>

    UmbilicalGate class >> timeout: seconds [
        <category: 'instance creation'>
        ^self new setTimeout: seconds
    ]

    closeFor: aBlock [
        "Answers the patch that aBlock loads."
        <category: 'patching'>
        | patch |
        self close.
        patch := aBlock ifCurtailed: [self open].
        Runtime critical: [unstarted add: patch id].
        ^patch
    ]

    start: id [
        "Answers the value of the patch's last statement."
        <category: 'patching'>
        (Runtime critical: [unstarted remove: id ifAbsent: [nil]]) ifNil: [^UmbilicalPatch start: id].
        Processor activeProcess gatePass: opening.
        ^[UmbilicalPatch start: id] ensure: [self open]
    ]

    unstarted [
        "Answers the ids of the patches that I am closed for, and that nobody has started."
        <category: 'patching'>
        ^Runtime critical: [unstarted asArray]
    ]

    enter [
        <category: 'waiting'>
        | awaited |
        awaited := opening.
        (Processor activeProcess gatePass == awaited or: [awaited waitTimeoutMSecs: timeout * 1000])
            ifFalse: [Runtime critical: [awaited == opening ifTrue: [self letAllThrough]]]
    ]

    setTimeout: seconds [
        <category: 'private'>
        timeout := seconds.
        closings := 0.
        opening := Promise new resolveWith: nil; yourself.
        unstarted := OrderedCollection new
    ]

    close [
        <category: 'private'>
        Runtime critical: [
            closings := closings + 1.
            opening isResolved ifTrue: [
                opening := Promise new.
                self withholdPatches]]
    ]

    open [
        <category: 'private'>
        Runtime critical: [(closings := closings - 1) = 0 ifTrue: [self letAllThrough]]
    ]

    letAllThrough [
        <category: 'private'>
        self releasePatches.
        opening resolveWith: nil
    ]

    withholdPatches [
        <category: 'primitives'>
        <runtime: 'withhold_patches' answers: #(self)>
    ]

    releasePatches [
        <category: 'primitives'>
        <runtime: 'release_patches' answers: #(self)>
    ]
]
