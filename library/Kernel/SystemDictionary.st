Object subclass: SystemDictionary [
    | bindings index |
    <comment: 'My only instance, Smalltalk, stands for the running program. The System package lets it talk to the
        operating system, and the Reflection package lets it find classes and globals by name.'>
    <category: 'Kernel-Variables'>
    <global: #Smalltalk>
    <alias: #SmalltalkImage>

    SystemDictionary class >> current [
        <category: 'accessing'>
        ^Smalltalk
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'Smalltalk'
    ]

    shallowCopy [
        <category: 'copying'>
        ^self
    ]
]
