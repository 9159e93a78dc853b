Error subclass: TimeError [
    <comment: 'I report a time of day that does not exist.'>
    <category: 'Chronology'>
]
