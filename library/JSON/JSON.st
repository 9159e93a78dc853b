Object subclass: JSON [
    <comment: 'I convert between JSON text, as RFC 8259 defines it, and Dictionaries, Arrays, Strings, numbers, Booleans and nil.'>
    <category: 'JSON'>

    JSON class >> fromString: aString [
        <category: 'converting'>
        ^(JSONReader on: aString) readDocument
    ]

    JSON class >> toString: anObject [
        <category: 'converting'>
        ^String streamContents: [:stream | self write: anObject on: stream]
    ]

    JSON class >> write: anObject on: aStream [
        <category: 'converting'>
        (JSONWriter on: aStream) write: anObject
    ]
]

Error subclass: JSONError [
    <comment: 'Some text is not JSON, or an object cannot be.'>
    <category: 'JSON'>
]
