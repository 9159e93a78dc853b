Runtime class extend [
    signalMissingLibrary [
        "A shrunk program has failed to load the library that it needs now. This answers if another try succeeds."
        <category: 'shrinking'>
        <entry: 'missing_library' neededBy: 'load_moved'>
        self loadMovedCode ifNotNil: [:reason |
            Error signal: self methodNeedingLibrary , ' needs the library ' , reason]
    ]

    methodNeedingLibrary [
        <category: 'shrinking'>
        | callee |
        Backtrace current framesDo: [:method :file :line |
            callee = 'Runtime class>>signalMissingLibrary' ifTrue: [^method].
            callee := method].
        ^'the program'
    ]

    loadMovedCode [
        "Answers nil, or the library's path and what is wrong with it."
        <category: 'shrinking'>
        <runtime: 'try_moved' answers: #(nil String)>
    ]

    rehearseMissingLibrary [
        "Nothing sends this. The compiler keeps what it reaches in a shrunk executable, so that a program whose
         library is missing can still look at its arguments, and deal with the Error in these ways."
        <category: 'shrinking'>
        | words |
        words := Smalltalk arguments.
        (words notEmpty and: [words includes: words first , (words at: words size)]) ifTrue: [Object new printString].
        [self signalMissingLibrary] fork.
        [[self signalMissingLibrary] ensure: [Stdio stdout flush]] on: Error , Warning do: [:error |
            Transcript showCr: error description; show: error class name; cr.
            Stdio stderr nextPutAll: error messageText; lf.
            error messageText displayNl; printNl.
            error class printNl.
            error messageText isEmpty ifTrue: [error retry].
            (error messageText includesSubstring: 'library') printNl ifTrue: [error pass].
            error isResumable ifTrue: [error return] ifFalse: [error return: nil].
            Smalltalk exit: 1]
    ]
]
