Ephemeron subclass: FinalizationEntry [
    <comment: 'My value is a block that my FinalizationRegistry wants evaluated with my key.'>
    <category: 'Weak-Private'>

    mourn [
        <category: 'finalization'>
        value value: key
    ]
]
