Object subclass: ProcessSpecificVariable [
    <comment: 'I have a value of my own in each process. A subclass can also be used as a variable itself, through its
        sole instance. A new process starts with the default.'>
    <category: 'Processes-Variables'>

    ProcessSpecificVariable class [ | soleInstance | ]

    ProcessSpecificVariable class >> soleInstance [
        <category: 'accessing'>
        ^soleInstance ifNil: [
            | candidate |
            candidate := self new.
            Runtime critical: [soleInstance ifNil: [soleInstance := candidate]]]
    ]

    ProcessSpecificVariable class >> value [
        <category: 'accessing'>
        ^self soleInstance value
    ]

    ProcessSpecificVariable class >> default [
        <category: 'accessing'>
        ^nil
    ]

    value [
        <category: 'accessing'>
        ^self valueOrNil ifNil: [self default]
    ]

    valueOrNil [
        <category: 'accessing'>
        ^Processor activeProcess localAt: self ifAbsent: [nil]
    ]

    default [
        <category: 'accessing'>
        ^self class default
    ]
]
