Object subclass: RemoteFailure [
    <comment: 'My class side turns an exception into an Array that can cross a connection, and back: the names of its
        class and superclasses, its text, and name -> value for the variables that its subclass of Exception adds.'>
    <category: 'Remote-Private'>

    RemoteFailure class >> describe: anException [
        <category: 'converting'>
        ^{self classNamesOf: anException.
          anException messageText ifNil: [''] ifNotNil: [:text | text asString].
          (self variablesOf: anException class) collect: [:name | name -> (anException instVarNamed: name)]}
    ]

    RemoteFailure class >> outline: anException [
        "For an exception whose text or variables cannot be sent."
        <category: 'converting'>
        ^{#(#RemoteError). anException safeDescription truncateWithElipsisTo: 1000. #()}
    ]

    RemoteFailure class >> exceptionFrom: anArray [
        <category: 'converting'>
        ^[self exceptionNamed: anArray first text: anArray second variables: anArray third]
            on: Error do: [:error | RemoteError new messageText: 'a malformed message describes no exception'; yourself]
    ]

    RemoteFailure class >> exceptionNamed: names text: text variables: associations [
        "Of a class that this program lacks, only the name is kept, and the nearest superclass stands in."
        <category: 'private'>
        | class exception |
        class := (names collect: [:each | Smalltalk classNamed: each])
            detect: [:each | each notNil and: [each includesBehavior: Exception]].
        class name = names first
            ifTrue: [exception := class basicNew messageText: text; yourself]
            ifFalse: [
                (Error includesBehavior: class) ifTrue: [class := RemoteError].
                exception := class basicNew messageText: names first , ': ' , text; yourself].
        associations do: [:each |
            ((self variablesOf: class) includes: each key) ifTrue: [exception instVarNamed: each key put: each value]].
        ^exception
    ]

    RemoteFailure class >> classNamesOf: anException [
        <category: 'private'>
        ^(anException class withAllSuperclasses collect: [:each | each name]) asArray
    ]

    RemoteFailure class >> variablesOf: aClass [
        <category: 'private'>
        ^(aClass allInstVarNames allButFirst: Exception instSize) copyWith: #tag
    ]
]
