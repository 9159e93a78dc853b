Error subclass: FileException [
    | fileName |
    <comment: 'Something could not be done to a file or a directory. My text names it and gives the reason.'>
    <category: 'Files-Errors'>

    FileException class >> signalOn: aPath [
        <category: 'signalling'>
        ^self signalOn: aPath because: self reason
    ]

    FileException class >> signalOn: aPath because: reason [
        <category: 'signalling'>
        ^(self new fileName: aPath pathString) signal: aPath pathString , ': ' , reason
    ]

    FileException class >> check: result on: aPath [
        "Answers the result of a system call, unless it is a negated error number."
        <category: 'signalling'>
        result >= 0 ifTrue: [^result].
        result = self missing ifTrue: [^FileDoesNotExistException signalOn: aPath].
        result = self existing ifTrue: [^FileAlreadyExistsException signalOn: aPath].
        ^self signalOn: aPath because: (self reasonFor: result)
    ]

    FileException class >> missing [
        "ENOENT, negated."
        <category: 'error numbers'>
        ^-2
    ]

    FileException class >> existing [
        "EEXIST, negated."
        <category: 'error numbers'>
        ^-17
    ]

    FileException class >> reason [
        <category: 'error numbers'>
        ^self subclassResponsibility
    ]

    FileException class >> reasonFor: result [
        <category: 'error numbers'>
        <runtime: 'file_error_text' answers: #(nil String)>
    ]

    fileName [
        <category: 'accessing'>
        ^fileName
    ]

    fileName: aString [
        <category: 'accessing'>
        fileName := aString
    ]
]
