Object subclass: FinalizationRegistry [
    | entries lock |
    <comment: 'I run an action for each of my objects once it is unreachable. The action may refer to the object.
        Actions run in the finalisation process, in no order, and not at all for objects that outlive the program.'>
    <category: 'Weak-Finalization'>
    Default := nil.

    FinalizationRegistry class >> default [
        <category: 'accessing'>
        ^Runtime critical: [Default ifNil: [Default := self new]]
    ]

    initialize [
        <category: 'initialization'>
        entries := WeakIdentityKeyDictionary new.
        lock := Mutex new
    ]

    add: anObject [
        <category: 'adding'>
        ^self add: anObject finalizer: anObject
    ]

    add: anObject finalizer: aFinalizer [
        <category: 'adding'>
        ^self add: anObject do: [aFinalizer finalize]
    ]

    add: anObject executor: aFinalizer [
        <category: 'adding'>
        ^self add: anObject finalizer: aFinalizer
    ]

    add: anObject do: aBlock [
        <category: 'adding'>
        lock critical: [
            (entries at: anObject ifAbsentPut: [OrderedCollection new])
                add: (FinalizationEntry key: anObject value: [:lost |
                    lock critical: [entries removeKey: lost ifAbsent: []].
                    aBlock cull: lost])].
        ^anObject
    ]

    remove: anObject [
        <category: 'removing'>
        ^self remove: anObject ifAbsent: [NotFound signalFor: anObject]
    ]

    remove: anObject ifAbsent: absentBlock [
        <category: 'removing'>
        (lock critical: [entries removeKey: anObject ifAbsent: [nil]])
            ifNil: [^absentBlock value]
            ifNotNil: [:actions | actions do: [:each | each cancel]].
        ^anObject
    ]

    includes: anObject [
        <category: 'testing'>
        ^lock critical: [entries includesKey: anObject]
    ]

    size [
        <category: 'accessing'>
        ^lock critical: [entries size]
    ]

    isEmpty [
        <category: 'testing'>
        ^self size = 0
    ]
]
