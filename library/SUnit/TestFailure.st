Exception subclass: TestFailure [
    <comment: 'An assertion of a test does not hold. I am not an Error, so the code under test does not catch me.'>
    <category: 'SUnit-Kernel'>
]
