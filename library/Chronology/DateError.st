Error subclass: DateError [
    <comment: 'I report a date that does not exist, or text that is not a date or time.'>
    <category: 'Chronology'>
]
