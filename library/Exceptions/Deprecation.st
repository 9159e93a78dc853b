Warning subclass: Deprecation [
    <comment: 'The program used something that is on its way out.'>
    <category: 'Exceptions-Language'>
]
