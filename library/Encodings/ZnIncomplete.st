ZnCharacterEncodingError subclass: ZnIncomplete [
    <comment: 'The input ends within a character.'>
    <category: 'Encodings'>
]
