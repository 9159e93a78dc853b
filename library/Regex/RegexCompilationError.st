RegexError subclass: RegexCompilationError [
    <comment: 'A regular expression is too large.'>
    <category: 'Regex'>
]
