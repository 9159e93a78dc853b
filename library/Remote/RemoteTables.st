Object subclass: RemoteTables [
    | connection lock numbers exports lastNumber imports sweepSize sweepTime |
    <comment: 'I number the references that cross one connection. Both ends count how often a number has crossed. When
        a program no longer uses a number, it sends back its count; the owner forgets the object once its own count is
        used up, so a number that is still on its way stays good. exports has reference -> count, and imports
        a WeakArray of the RemoteImport -> count. Number 0 is the RemoteServices of each end.'>
    <category: 'Remote-Private'>

    RemoteTables class >> on: aConnection services: anObject [
        <category: 'instance creation'>
        ^self basicNew setConnection: aConnection services: anObject
    ]

    codeFor: aReference [
        "Answers twice the number, plus one if it is the other end's."
        <category: 'sending'>
        ^(aReference remotePlace numberOn: connection) ifNil: [2 * (self export: aReference)] ifNotNil: [:number | 2 * number + 1]
    ]

    export: aReference [
        <category: 'sending'>
        ^lock critical: [
            | number entry |
            number := numbers at: aReference ifAbsentPut: [lastNumber := lastNumber + 1].
            entry := exports at: number ifAbsentPut: [aReference -> 0].
            entry value: entry value + 1.
            number]
    ]

    exportCount [
        <category: 'sending'>
        ^lock critical: [numbers size]
    ]

    referenceFor: code [
        <category: 'receiving'>
        ^code even ifTrue: [(self import: code // 2) reference] ifFalse: [lock critical: [(self exportAt: code // 2) key]]
    ]

    import: number [
        <category: 'receiving'>
        ^lock critical: [
            | entry |
            entry := imports at: number ifAbsentPut: [(WeakArray new: 1) -> 0].
            entry value: entry value + 1.
            entry key first ifNil: [entry key at: 1 put: (RemoteImport on: connection number: number)]]
    ]

    release: number count: count [
        <category: 'releasing'>
        lock critical: [
            | entry |
            entry := self exportAt: number.
            (count between: 1 and: entry value) ifFalse: [RemoteError signal: 'it releases more than it was sent'].
            (entry value: entry value - count; value) = 0 ifTrue: [
                exports removeKey: number.
                numbers removeKey: entry key]]
    ]

    releaseAll [
        <category: 'releasing'>
        lock critical: [numbers removeAll. exports removeAll]
    ]

    isSweepDue [
        "A sweep takes time in proportion to the imports, so it waits for them to double, or for a second."
        <category: 'releasing'>
        ^imports size >= sweepSize or: [sweepTime hasPassed]
    ]

    sweep [
        "Forgets the imports that the collector has freed, and answers number -> count for each."
        <category: 'releasing'>
        ^lock critical: [
            | unused |
            unused := (imports associations select: [:each | each value key first isNil])
                collect: [:each | each key -> each value value].
            unused do: [:each | imports removeKey: each key].
            self scheduleSweep.
            unused]
    ]

    scheduleSweep [
        <category: 'private'>
        sweepSize := 2 * imports size + 100.
        sweepTime := Deadline after: 1
    ]

    exportAt: number [
        <category: 'private'>
        ^exports at: number ifAbsent: [RemoteError signal: 'there is no object number ' , number printString]
    ]

    setConnection: aConnection services: anObject [
        <category: 'private'>
        connection := aConnection.
        lock := Mutex new.
        numbers := IdentityDictionary new.
        exports := Dictionary new.
        imports := Dictionary new.
        exports at: (lastNumber := 0) put: (RemoteReference for: anObject) -> 0.
        self scheduleSweep
    ]
]
