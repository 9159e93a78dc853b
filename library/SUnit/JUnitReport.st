Object subclass: JUnitReport [
    | stream |
    <comment: 'I write a TestResult as JUnit XML, with a suite for each class.'>
    <category: 'SUnit-Private'>

    JUnitReport class >> write: aTestResult on: aStream [
        <category: 'writing'>
        self new write: aTestResult on: aStream
    ]

    write: aTestResult on: aStream [
        <category: 'writing'>
        stream := aStream.
        stream nextPutAll: '<?xml version="1.0" encoding="UTF-8"?>'; lf; nextPutAll: '<testsuites'.
        self writeTotalsOf: aTestResult outcomes.
        (aTestResult outcomes groupedBy: [:each | each test class]) keysAndValuesDo: [:class :outcomes |
            stream nextPutAll: '  <testsuite'.
            self attribute: 'name' value: class name; writeTotalsOf: outcomes.
            outcomes do: [:each | self writeOutcome: each].
            stream nextPutAll: '  </testsuite>'; lf].
        stream nextPutAll: '</testsuites>'; lf
    ]

    writeTotalsOf: outcomes [
        <category: 'private'>
        self
            attribute: 'tests' value: outcomes size;
            attribute: 'failures' value: (outcomes count: [:each | each status == #failed]);
            attribute: 'errors' value: (outcomes count: [:each | each status == #error]);
            attribute: 'skipped' value: (outcomes count: [:each | each status == #skipped]);
            writeTime: (outcomes inject: 0 into: [:sum :each | sum + each milliseconds]).
        stream nextPut: $>; lf
    ]

    writeOutcome: outcome [
        <category: 'private'>
        | element |
        stream nextPutAll: '    <testcase'.
        self
            attribute: 'classname' value: outcome test class name;
            attribute: 'name' value: outcome test selector;
            writeTime: outcome milliseconds.
        (outcome isDefect or: [outcome status == #skipped]) ifFalse: [^stream nextPutAll: '/>'; lf].
        element := outcome status == #failed ifTrue: ['failure'] ifFalse: [outcome status].
        stream nextPutAll: '><'; nextPutAll: element.
        self attribute: 'message' value: outcome message.
        stream nextPut: $>.
        outcome isDefect ifTrue: [self writeText: (String streamContents: [:text | outcome printDetailsOn: text])].
        stream nextPutAll: '</'; nextPutAll: element; nextPutAll: '></testcase>'; lf
    ]

    writeTime: milliseconds [
        <category: 'private'>
        self attribute: 'time' value: (milliseconds / 1000 printShowingDecimalPlaces: 3)
    ]

    attribute: name value: anObject [
        <category: 'private'>
        stream space; nextPutAll: name; nextPutAll: '="'.
        self writeText: anObject asString.
        stream nextPut: $"
    ]

    writeText: aString [
        <category: 'private'>
        aString do: [:each |
            (self isXMLCharacter: each codePoint)
                ifFalse: [stream nextPut: $?]
                ifTrue: [
                    (each codePoint < 32 or: ['<>&"' includes: each])
                        ifTrue: [stream nextPutAll: '&#'; print: each codePoint; nextPut: $;]
                        ifFalse: [stream nextPut: each]]]
    ]

    isXMLCharacter: code [
        <category: 'private'>
        code < 32 ifTrue: [^#(9 10 13) includes: code].
        ^((code between: 16rD800 and: 16rDFFF) or: [code between: 16rFFFE and: 16rFFFF]) not
    ]
]
