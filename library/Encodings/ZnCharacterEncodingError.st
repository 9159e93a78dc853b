Error subclass: ZnCharacterEncodingError [
    <comment: 'Some bytes or characters have no meaning in an encoding.'>
    <category: 'Encodings'>
]
