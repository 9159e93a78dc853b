Object subclass: ExceptionSet [
    | included excluded |
    <comment: 'I let one handler take several kinds of exception: ZeroDivide , KeyNotFound, or Error - ZeroDivide.'>
    <category: 'Exceptions-Kernel'>

    initialize [
        <category: 'initialization'>
        included := #().
        excluded := #()
    ]

    add: anExceptionSelector [
        <category: 'adding'>
        included := included copyWith: anExceptionSelector.
        ^anExceptionSelector
    ]

    exclude: anExceptionSelector [
        <category: 'adding'>
        excluded := excluded copyWith: anExceptionSelector
    ]

    , anExceptionSelector [
        <category: 'selecting'>
        ^ExceptionSet new add: self; add: anExceptionSelector; yourself
    ]

    - anExceptionSelector [
        <category: 'selecting'>
        ^self copy exclude: anExceptionSelector
    ]

    handles: anException [
        <category: 'selecting'>
        ^(included anySatisfy: [:each | each handles: anException])
            and: [excluded noneSatisfy: [:each | each handles: anException]]
    ]
]
