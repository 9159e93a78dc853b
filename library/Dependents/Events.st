"Any object can trigger named events, for which others have registered a block or a message."

Object extend [
    ActionsByObject := nil.

    when: event send: selector to: anObject [
        <category: 'events'>
        self when: event evaluate: (WeakMessageSend receiver: anObject selector: selector)
    ]

    when: event send: selector to: anObject with: argument [
        <category: 'events'>
        self when: event send: selector to: anObject withArguments: {argument}
    ]

    when: event send: selector to: anObject withArguments: anArray [
        <category: 'events'>
        self when: event evaluate: (WeakMessageSend receiver: anObject selector: selector arguments: anArray)
    ]

    when: event evaluate: action [
        <category: 'events'>
        self changeActions: [:all | (all includes: event -> action) ifTrue: [all] ifFalse: [all copyWith: event -> action]]
    ]

    triggerEvent: event [
        <category: 'events'>
        ^self triggerEvent: event withArguments: #()
    ]

    triggerEvent: event with: argument [
        <category: 'events'>
        ^self triggerEvent: event withArguments: {argument}
    ]

    triggerEvent: event withArguments: anArray [
        "Answers what the last action does, or nil if there is none."
        <category: 'events'>
        ^(self actionSequenceForEvent: event) inject: nil into: [:last :each | each valueWithEnoughArguments: anArray]
    ]

    triggerEvent: event ifNotHandled: aBlock [
        <category: 'events'>
        ^(self hasActionForEvent: event) ifTrue: [self triggerEvent: event] ifFalse: [aBlock value]
    ]

    hasActionForEvent: event [
        <category: 'events'>
        ^(self actionSequenceForEvent: event) notEmpty
    ]

    actionSequenceForEvent: event [
        <category: 'events'>
        ^self eventActions select: [:each | each key = event] thenCollect: [:each | each value]
    ]

    removeActionsForEvent: event [
        <category: 'events'>
        self changeActions: [:all | all reject: [:each | each key = event]]
    ]

    removeAction: action forEvent: event [
        <category: 'events'>
        self changeActions: [:all | all copyWithout: event -> action]
    ]

    removeActionsWithReceiver: anObject [
        <category: 'events'>
        self eventActions do: [:each | self removeActionsWithReceiver: anObject forEvent: each key]
    ]

    removeActionsWithReceiver: anObject forEvent: event [
        <category: 'events'>
        (self actionSequenceForEvent: event) do: [:each |
            (each isMessageSend and: [each receiver == anObject]) ifTrue: [self removeAction: each forEvent: event]]
    ]

    releaseActionMap [
        <category: 'events'>
        self changeActions: [:all | #()]
    ]

    eventActions [
        "Answers an Array of associations from an event to an action."
        <category: 'private'>
        ^ActionsByObject ifNil: [#()] ifNotNil: [Runtime critical: [ActionsByObject at: self ifAbsent: [#()]]]
    ]

    changeActions: aBlock [
        <category: 'private'>
        Runtime critical: [ | all |
            ActionsByObject ifNil: [ActionsByObject := WeakIdentityKeyDictionary new].
            all := aBlock value: self eventActions.
            all isEmpty
                ifTrue: [ActionsByObject removeKey: self ifAbsent: [nil]]
                ifFalse: [ActionsByObject at: self put: all]]
    ]
]
