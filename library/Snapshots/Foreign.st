ExternalAddress extend [
    resumeFromSnapshot: aSnapshot [
        "Even memory that the collector owns may hold C's pointers."
        <category: 'snapshots'>
        self beNull.
        referents := nil
    ]
]

ExternalSymbol extend [
    resumeFromSnapshot: aSnapshot [
        "No call asks for this library, so the next looks its function up again."
        <category: 'snapshots'>
        library := self
    ]
]

FFICallback extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        thunk := nil
    ]
]

FFIThunk extend [
    resumeFromSnapshot: aSnapshot [
        <category: 'snapshots'>
        Live := nil
    ]
]
