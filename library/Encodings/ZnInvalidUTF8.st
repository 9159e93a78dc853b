ZnCharacterEncodingError subclass: ZnInvalidUTF8 [
    <comment: 'Some bytes are not well-formed UTF-8.'>
    <category: 'Encodings'>
]
