Object subclass: Mourner [
    | fired |
    <comment: 'My one instance runs the finalisation process, which the collector wakes when ephemerons have fired.'>
    <category: 'Weak-Private'>

    start [
        <category: 'running'>
        fired := Semaphore new.
        [[fired wait. Ephemeron mournFired] repeat] newProcess name: 'finalization'; beDaemon; resume.
        fired signalWhenEphemeronsFire
    ]

    wake [
        <category: 'running'>
        fired signal
    ]
]
