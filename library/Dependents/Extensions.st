Object extend [
    DependentsByObject := nil.

    dependents [
        "Answers an Array of the objects that hear of my changes."
        <category: 'dependents'>
        ^DependentsByObject
            ifNil: [#()]
            ifNotNil: [Runtime critical: [DependentsByObject at: self ifAbsent: [#()]]]
    ]

    addDependent: anObject [
        <category: 'dependents'>
        self changeDependents: [:all | (all identityIncludes: anObject) ifTrue: [all] ifFalse: [all copyWith: anObject]].
        ^anObject
    ]

    removeDependent: anObject [
        <category: 'dependents'>
        self changeDependents: [:all | all reject: [:each | each == anObject]].
        ^anObject
    ]

    release [
        <category: 'dependents'>
        self dependents do: [:each | self removeDependent: each]
    ]

    changed [
        <category: 'updating'>
        self changed: self
    ]

    changed: anAspect [
        <category: 'updating'>
        self dependents do: [:each | each update: anAspect]
    ]

    changed: anAspect with: anObject [
        <category: 'updating'>
        self dependents do: [:each | each update: anAspect with: anObject]
    ]

    update: anAspect [
        "An object that I depend on has changed."
        <category: 'updating'>
    ]

    update: anAspect with: anObject [
        <category: 'updating'>
        self update: anAspect
    ]

    changeDependents: aBlock [
        <category: 'private'>
        Runtime critical: [
            | all |
            DependentsByObject ifNil: [DependentsByObject := WeakIdentityKeyDictionary new].
            all := aBlock value: self dependents.
            all isEmpty
                ifTrue: [DependentsByObject removeKey: self ifAbsent: [nil]]
                ifFalse: [DependentsByObject at: self put: all]]
    ]
]
