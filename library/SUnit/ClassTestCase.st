TestCase subclass: ClassTestCase [
    <comment: 'I am the tests of one class. Those that an image adds, of its comment and categories, are left out.'>
    <category: 'SUnit-Kernel'>

    ClassTestCase class >> isAbstract [
        <category: 'testing'>
        ^self == ClassTestCase
    ]

    classToBeTested [
        <category: 'accessing'>
        ^self subclassResponsibility
    ]

    targetClass [
        <category: 'accessing'>
        ^self classToBeTested
    ]
]
