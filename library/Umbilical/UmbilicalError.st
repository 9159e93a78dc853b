Error subclass: UmbilicalError [
    <comment: 'The server could not be reached, did not answer, or has refused. For source that does not compile, my
        text has the diagnostics.'>
    <category: 'Umbilical'>
]
