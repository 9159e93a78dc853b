ProcessSpecificVariable subclass: DynamicVariable [
    <comment: 'I am given a value for the time that a block runs, in that process only.'>
    <category: 'Processes-Variables'>

    DynamicVariable class >> value: anObject during: aBlock [
        <category: 'accessing'>
        ^self soleInstance value: anObject during: aBlock
    ]

    value: anObject during: aBlock [
        <category: 'accessing'>
        | process outerValue |
        process := Processor activeProcess.
        outerValue := self valueOrNil.
        ^[process localAt: self put: anObject. aBlock value] ensure: [process localAt: self put: outerValue]
    ]
]
