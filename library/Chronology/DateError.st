Error subclass: DateError [
    <comment: 'I report a date or time that does not exist, or text that is not one.'>
    <category: 'Chronology'>
]
