ProcessSpecificVariable subclass: ProcessLocalVariable [
    <comment: 'Each process can assign me without the others seeing it.'>
    <category: 'Processes-Variables'>

    ProcessLocalVariable class >> value: anObject [
        <category: 'accessing'>
        self soleInstance value: anObject
    ]

    value: anObject [
        <category: 'accessing'>
        Processor activeProcess localAt: self put: anObject
    ]
]
