WeakKeyAssociation subclass: Ephemeron [
    <comment: 'When only ephemerons keep my key, I am not cleared: the finalisation process sends me mourn, once, with
        key and value intact. Until then, or until I am cancelled, I am kept alive.'>
    <category: 'Weak-Finalization'>
    Watched := nil.
    TheMourner := nil.

    Ephemeron class >> key: aKey value: anObject [
        <category: 'instance creation'>
        ^self basicNew watch; key: aKey value: anObject; yourself
    ]

    mourn [
        "Subclasses may do otherwise."
        <category: 'finalization'>
        key finalize
    ]

    cancel [
        "Answers whether this was in time to keep me from being mourned."
        <category: 'finalization'>
        ^Runtime critical: [(Watched remove: self ifAbsent: [nil]) notNil]
    ]

    Ephemeron class >> startFinalization [
        <category: 'private'>
        TheMourner := Mourner new start.
        Watched := IdentitySet new
    ]

    Ephemeron class >> mournFired [
        "An error in one is reported, and does not keep the others from their turn."
        <category: 'private'>
        (Runtime critical: [Watched asArray]) do: [:each |
            (each hasFired and: [each cancel]) ifTrue: [Runtime reportErrorsIn: [each mourn]]]
    ]

    watch [
        "This comes before I have a key, which could otherwise be lost unmourned."
        <category: 'private'>
        Runtime critical: [
            Watched ifNil: [self class startFinalization].
            Watched add: self].
        self beMourned
    ]

    beMourned [
        <category: 'primitives'>
        <runtime: 'mourn_key' answers: #(self)>
    ]

    hasFired [
        <category: 'primitives'>
        <runtime: 'has_fired' answers: #(Boolean)>
    ]
]
