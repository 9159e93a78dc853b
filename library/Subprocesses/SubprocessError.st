Error subclass: SubprocessError [
    <comment: 'Another program could not be started, or did not end in time.'>
    <category: 'Subprocesses'>
]
