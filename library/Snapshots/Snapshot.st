Object subclass: Snapshot [
    | block restarts |
    <comment: 'I write the objects of the running program into a new executable, which evaluates my block. Before
        that, it sends resumeFromSnapshot: to each of its objects that has such a method, in no order. That is where
        they let go of what belonged to the old program: threads, locks, files and C pointers.'>
    <category: 'Snapshots'>

    Snapshot class >> resuming: aBlock [
        <category: 'instance creation'>
        (aBlock isBlock and: [aBlock numArgs = 0]) ifFalse: [^self error: 'a snapshot resumes a block with no arguments'].
        ^self new setBlock: aBlock
    ]

    Snapshot class >> resume [
        <category: 'resuming'>
        | snapshot object |
        snapshot := self new.
        [(object := self nextToTell) isNil] whileFalse: [object resumeFromSnapshot: snapshot].
        snapshot run
    ]

    Snapshot class >> nextToTell [
        "The compiler knows that this also answers instances of any class that has resumeFromSnapshot:."
        <category: 'primitives'>
        <runtime: 'snapshot_next' answers: #(nil)>
    ]

    initialize [
        <category: 'initialization'>
        restarts := []
    ]

    writeTo: fileName [
        <category: 'writing'>
        (self writeTo: fileName telling: #resumeFromSnapshot:) ifNotNil: [:reason |
            (FileException new fileName: fileName) signal: 'cannot write the snapshot ' , fileName , ': ' , reason]
    ]

    whenSettled: aBlock [
        "Evaluates aBlock once every object has been told, when it is safe to take locks and start processes."
        <category: 'resuming'>
        | earlier |
        earlier := restarts.
        restarts := [earlier value. aBlock value]
    ]

    resumeFromSnapshot: aSnapshot [
        <category: 'resuming'>
        aSnapshot setBlock: block
    ]

    run [
        <category: 'private'>
        restarts value.
        block value
    ]

    setBlock: aBlock [
        <category: 'private'>
        block := aBlock
    ]

    writeTo: fileName telling: aSymbol [
        "Answers nil, or why it failed."
        <category: 'primitives'>
        <runtime: 'snapshot_write' answers: #(nil String)>
    ]
]
