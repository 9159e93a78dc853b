Error subclass: RegexError [
    <comment: 'Something is wrong with a regular expression.'>
    <category: 'Regex'>
]
