Exception subclass: Halt [
    <comment: 'The program reached a halt. If nothing handles me, the process ends with a backtrace.'>
    <category: 'Exceptions-Language'>
]
