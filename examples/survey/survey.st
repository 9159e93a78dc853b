"A command-line tool over files and folders.

     stc compile examples/survey -o survey
     ./survey count docs
     ./survey words --top=5 --extension=md docs
     ./survey find --ignore-case 'snap\w+' docs
     ./survey duplicates docs library"

Error subclass: UsageError [
    <comment: 'The command line makes no sense.'>
]

Object subclass: CommandLine [
    | options operands |
    <comment: 'I sort arguments into options, like --name or --name=value, and operands. All after -- are operands.'>

    CommandLine class >> parse: arguments [
        <category: 'instance creation'>
        ^self new parse: arguments readStream
    ]

    initialize [
        <category: 'initialization'>
        options := Dictionary new.
        operands := OrderedCollection new
    ]

    nextOperand: description [
        <category: 'taking'>
        ^operands isEmpty ifTrue: [UsageError signal: description , ' is missing'] ifFalse: [operands removeFirst]
    ]

    remainingOperands [
        <category: 'taking'>
        options keysDo: [:name | UsageError signal: 'there is no option --' , name].
        ^operands
    ]

    flag: name [
        <category: 'taking'>
        ^(self option: name) notNil
    ]

    option: name [
        <category: 'taking'>
        ^options removeKey: name ifAbsent: [nil]
    ]

    count: name ifAbsent: default [
        <category: 'taking'>
        | text |
        text := (self option: name) ifNil: [^default].
        text isAllDigits ifFalse: [UsageError signal: '--' , name , ' needs a number, not ' , text printString].
        ^text asInteger
    ]

    parse: aStream [
        <category: 'private'>
        aStream do: [:argument |
            argument = '--' ifTrue: [operands addAll: aStream upToEnd. ^self].
            (argument beginsWith: '--')
                ifTrue: [options at: ((argument allButFirst: 2) copyUpTo: $=) put: (argument copyAfter: $=)]
                ifFalse: [operands add: argument]]
    ]
]

Object subclass: Table [
    | rows |
    <comment: 'I print rows in columns, with numbers to the right.'>

    initialize [
        <category: 'initialization'>
        rows := OrderedCollection new
    ]

    add: anArray [
        <category: 'adding'>
        rows add: anArray
    ]

    printOn: aStream [
        <category: 'printing'>
        | widths |
        rows isEmpty ifTrue: [^self].
        widths := (1 to: rows first size) collect: [:column | (rows collect: [:row | (self textOf: (row at: column)) size]) max].
        rows do: [:row |
            | cells |
            cells := row withIndexCollect: [:cell :column |
                (rows last at: column) isNumber
                    ifTrue: [(self textOf: cell) padLeftTo: (widths at: column)]
                    ifFalse: [(self textOf: cell) padRightTo: (widths at: column)]].
            aStream nextPutAll: ('  ' join: cells) trimRight; lf]
    ]

    textOf: aCell [
        <category: 'private'>
        ^aCell isInteger ifTrue: [aCell asStringWithCommas] ifFalse: [aCell]
    ]
]

Object subclass: Survey [
    | extension status |
    <comment: 'Each of my subclasses is a command, which visits files and then reports. A file that cannot be read is
        named on standard error, and the others are still visited.'>

    Survey class >> main: arguments [
        "Answers the exit status."
        <category: 'running'>
        ^[| line name command |
          line := CommandLine parse: arguments.
          name := line nextOperand: 'the command'.
          command := self commands detect: [:each | each word = name] ifNone: [UsageError signal: 'there is no command ' , name].
          command new run: line]
            on: UsageError , RegexError do: [:error |
                Stdio stderr showCr: 'survey: ' , error messageText.
                self commands do: [:each | Stdio stderr showCr: '    survey ' , each synopsis , ' [--extension=X] PATH...'].
                2]
    ]

    Survey class >> commands [
        <category: 'accessing'>
        ^{CountSurvey. WordSurvey. FindSurvey. DuplicateSurvey}
    ]

    Survey class >> word [
        <category: 'accessing'>
        ^self synopsis copyUpTo: Character space
    ]

    run: aCommandLine [
        <category: 'running'>
        status := 0.
        extension := aCommandLine option: 'extension'.
        self configure: aCommandLine.
        (aCommandLine remainingOperands ifEmpty: [#('.')]) do: [:each | self walk: each asFileReference].
        self report.
        ^status
    ]

    configure: aCommandLine [
        <category: 'running'>
    ]

    visit: aFile [
        <category: 'running'>
        self subclassResponsibility
    ]

    report [
        <category: 'running'>
    ]

    walk: aFile [
        "Hidden files and links are passed over, unless they are named."
        <category: 'private'>
        self attempt: [
            aFile isDirectory
                ifTrue: [
                    (aFile children sorted: #basename ascending)
                        reject: [:each | each isSymlink or: [each basename beginsWith: '.']]
                        thenDo: [:each | self walk: each]]
                ifFalse: [(extension isNil or: [aFile extension = extension]) ifTrue: [self visit: aFile]]]
    ]

    attempt: aBlock [
        <category: 'private'>
        aBlock on: FileException do: [:error |
            Stdio stderr showCr: 'survey: ' , error messageText.
            status := 1]
    ]

    linesOf: aFile do: aBlock [
        <category: 'private'>
        aFile readStreamDo: [:in | in linesDo: aBlock]
    ]
]

Survey subclass: CountSurvey [
    | totals |
    <comment: 'I add up the files, lines, words and bytes of each extension.'>

    CountSurvey class >> synopsis [
        <category: 'accessing'>
        ^'count'
    ]

    initialize [
        <category: 'initialization'>
        totals := Dictionary new
    ]

    visit: aFile [
        <category: 'running'>
        | lines words |
        lines := words := 0.
        self linesOf: aFile do: [:line |
            lines := lines + 1.
            words := words + line substrings size].
        totals at: aFile extension update: [:sums | sums + {1. lines. words. aFile size}] initial: [{1. lines. words. aFile size}]
    ]

    report [
        <category: 'running'>
        | table |
        table := Table new add: #('extension' 'files' 'lines' 'words' 'bytes').
        totals keys sorted do: [:each | table add: {each ifEmpty: ['(none)']} , (totals at: each)].
        table add: #('total') , (totals inject: #(0 0 0 0) into: [:sums :each | sums + each]).
        Transcript print: table
    ]
]

Survey subclass: WordSurvey [
    | words top |
    <comment: 'I find the commonest words.'>

    WordSurvey class >> synopsis [
        <category: 'accessing'>
        ^'words [--top=N]'
    ]

    configure: aCommandLine [
        <category: 'running'>
        words := Bag new.
        top := aCommandLine count: 'top' ifAbsent: 10
    ]

    visit: aFile [
        <category: 'running'>
        self linesOf: aFile do: [:line |
            line asLowercase splitOn: [:each | each isLetter not] do: [:word | word ifNotEmpty: [words add: word]]]
    ]

    report [
        <category: 'running'>
        | table ranking |
        table := Table new.
        ranking := words valuesAndCounts associations sorted: #value descending , #key ascending.
        (ranking takeFirst: top) do: [:each |
            table add: {each value. each key. (100 * each value / words size printShowingDecimalPlaces: 1) , '%'}].
        Transcript print: table
    ]
]

Survey subclass: FindSurvey [
    | regex hasFound |
    <comment: 'I print the lines that match a regular expression. As with grep, finding none is a failure.'>

    FindSurvey class >> synopsis [
        <category: 'accessing'>
        ^'find [--ignore-case] PATTERN'
    ]

    configure: aCommandLine [
        <category: 'running'>
        | pattern |
        pattern := aCommandLine nextOperand: 'the pattern'.
        regex := (aCommandLine flag: 'ignore-case') ifTrue: [pattern asRegexIgnoringCase] ifFalse: [pattern asRegex].
        hasFound := false
    ]

    visit: aFile [
        <category: 'running'>
        | number |
        number := 0.
        self linesOf: aFile do: [:line |
            number := number + 1.
            (regex search: line) ifTrue: [
                hasFound := true.
                Transcript showCr: ('{1}:{2}: {3}' format: {aFile path pathString. number. line})]]
    ]

    report [
        <category: 'running'>
        hasFound ifFalse: [status := 1]
    ]
]

Survey subclass: DuplicateSurvey [
    | filesBySize |
    <comment: 'I find files with the same contents. Only those that share a size are read.'>

    DuplicateSurvey class >> synopsis [
        <category: 'accessing'>
        ^'duplicates'
    ]

    initialize [
        <category: 'initialization'>
        filesBySize := Dictionary new
    ]

    visit: aFile [
        <category: 'running'>
        (filesBySize at: aFile size ifAbsentPut: [OrderedCollection new]) addIfNotPresent: aFile
    ]

    report [
        <category: 'running'>
        (filesBySize keys sorted: #yourself descending) do: [:size |
            (self twinsAmong: (filesBySize at: size)) do: [:twins |
                Transcript showCr: ('{1} files of {2} bytes' format: {twins size. size asStringWithCommas}).
                twins do: [:each | Transcript showCr: '    ' , each path pathString]]]
    ]

    twinsAmong: files [
        <category: 'private'>
        | filesByDigest |
        files size < 2 ifTrue: [^#()].
        filesByDigest := OrderedDictionary new.
        files do: [:file |
            self attempt: [
                | digest |
                digest := file binaryReadStreamDo: [:in | SHA256 hashStream: in].
                (filesByDigest at: digest ifAbsentPut: [OrderedCollection new]) add: file]].
        ^filesByDigest values select: [:each | each size > 1]
    ]
]

Smalltalk exit: (Survey main: Smalltalk arguments)
