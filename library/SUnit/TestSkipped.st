Exception subclass: TestSkipped [
    <comment: 'A test says that it should not be run, and perhaps why.'>
    <category: 'SUnit-Kernel'>
]
