Object subclass: ZnEntity [
    | bytes contentType |
    <comment: 'I am the body of a message, with its media type. Text is UTF-8.'>
    <category: 'HTTP'>

    ZnEntity class >> with: aStringOrBytes type: aType [
        <category: 'instance creation'>
        ^self basicNew
            setBytes: (aStringOrBytes isString ifTrue: [aStringOrBytes utf8Encoded] ifFalse: [aStringOrBytes asByteArray])
            type: (aType isString ifTrue: [aType] ifFalse: [aType printString])
    ]

    ZnEntity class >> text: aString [
        <category: 'instance creation'>
        ^self with: aString type: 'text/plain;charset=utf-8'
    ]

    ZnEntity class >> html: aString [
        <category: 'instance creation'>
        ^self with: aString type: 'text/html;charset=utf-8'
    ]

    ZnEntity class >> json: aString [
        <category: 'instance creation'>
        ^self with: aString type: 'application/json'
    ]

    ZnEntity class >> bytes: aByteArray [
        <category: 'instance creation'>
        ^self with: aByteArray type: 'application/octet-stream'
    ]

    bytes [
        <category: 'accessing'>
        ^bytes
    ]

    contents [
        <category: 'accessing'>
        ^bytes basicUtf8Decoded ifNil: [HTTPError signal: 'the body is not UTF-8' code: 400]
    ]

    contentType [
        <category: 'accessing'>
        ^contentType
    ]

    contentLength [
        <category: 'accessing'>
        ^bytes size
    ]

    setBytes: aByteArray type: aString [
        <category: 'private'>
        (ZnHeaders isValue: aString) ifFalse: [^self error: aString printString , ' cannot be a media type'].
        bytes := aByteArray.
        contentType := aString
    ]
]
