Error subclass: ShouldNotImplement [
    <comment: 'An object was sent an inherited message that makes no sense for it.'>
    <category: 'Exceptions-Language'>
]
