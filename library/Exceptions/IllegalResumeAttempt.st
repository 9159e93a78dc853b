Error subclass: IllegalResumeAttempt [
    <comment: 'A handler tried to resume an exception that is not resumable.'>
    <category: 'Exceptions-Language'>
]
