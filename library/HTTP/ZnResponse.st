Object subclass: ZnResponse [
    | code headers entity |
    <comment: 'I am a server''s answer. Writing me does not change me, so I may answer many requests.'>
    <category: 'HTTP'>

    ZnResponse class >> statusCode: anInteger entity: anEntityOrNil [
        <category: 'instance creation'>
        (anInteger isInteger and: [anInteger between: 200 and: 599]) ifFalse: [^self error: anInteger printString , ' is not a final status code'].
        ^(self basicNew setCode: anInteger) entity: anEntityOrNil
    ]

    ZnResponse class >> statusCode: anInteger [
        <category: 'instance creation'>
        ^self statusCode: anInteger entity: nil
    ]

    ZnResponse class >> ok: anEntity [
        <category: 'instance creation'>
        ^self statusCode: 200 entity: anEntity
    ]

    ZnResponse class >> noContent [
        <category: 'instance creation'>
        ^self statusCode: 204
    ]

    ZnResponse class >> created: location entity: anEntity [
        <category: 'instance creation'>
        ^(self statusCode: 201 entity: anEntity) location: location
    ]

    ZnResponse class >> redirect: location [
        <category: 'instance creation'>
        ^(self statusCode: 302) location: location
    ]

    ZnResponse class >> badRequest: aRequest [
        <category: 'instance creation'>
        ^self plain: 400
    ]

    ZnResponse class >> notFound: aUrl [
        <category: 'instance creation'>
        ^self plain: 404
    ]

    ZnResponse class >> methodNotAllowed: aRequest [
        <category: 'instance creation'>
        ^self plain: 405
    ]

    ZnResponse class >> serverError: aString [
        <category: 'instance creation'>
        ^self statusCode: 500 entity: (ZnEntity text: aString)
    ]

    ZnResponse class >> plain: anInteger [
        <category: 'private'>
        ^self statusCode: anInteger entity: (ZnEntity text: (self reasonFor: anInteger) , (String with: Character lf))
    ]

    ZnResponse class >> reasonFor: anInteger [
        <category: 'private'>
        ^(self reasons detect: [:each | each first = anInteger] ifNone: [^'']) second
    ]

    ZnResponse class >> reasons [
        <category: 'private'>
        ^#(
            (200 'OK') (201 'Created') (202 'Accepted') (203 'Non-Authoritative Information') (204 'No Content')
            (205 'Reset Content') (206 'Partial Content') (300 'Multiple Choices') (301 'Moved Permanently')
            (302 'Found') (303 'See Other') (304 'Not Modified') (307 'Temporary Redirect') (308 'Permanent Redirect')
            (400 'Bad Request') (401 'Unauthorized') (402 'Payment Required') (403 'Forbidden') (404 'Not Found')
            (405 'Method Not Allowed') (406 'Not Acceptable') (408 'Request Timeout') (409 'Conflict') (410 'Gone')
            (411 'Length Required') (412 'Precondition Failed') (413 'Content Too Large') (414 'URI Too Long')
            (415 'Unsupported Media Type') (416 'Range Not Satisfiable') (417 'Expectation Failed')
            (422 'Unprocessable Content') (426 'Upgrade Required') (429 'Too Many Requests')
            (431 'Request Header Fields Too Large') (500 'Internal Server Error') (501 'Not Implemented')
            (502 'Bad Gateway') (503 'Service Unavailable') (504 'Gateway Timeout') (505 'HTTP Version Not Supported'))
    ]

    code [
        <category: 'accessing'>
        ^code
    ]

    headers [
        <category: 'accessing'>
        ^headers
    ]

    entity [
        <category: 'accessing'>
        ^entity
    ]

    entity: anEntityOrNil [
        <category: 'accessing'>
        (anEntityOrNil isNil or: [anEntityOrNil isKindOf: ZnEntity]) ifFalse: [^self error: 'the body of a response must be a ZnEntity'].
        entity := anEntityOrNil
    ]

    location: aStringOrUrl [
        <category: 'accessing'>
        headers at: 'Location' put: (aStringOrUrl isString ifTrue: [aStringOrUrl] ifFalse: [aStringOrUrl printString])
    ]

    writeOn: aStream connection: connectionOrNil withBody: wantsBody [
        <category: 'writing'>
        aStream nextPutAll: (self headWithConnection: connectionOrNil).
        (wantsBody and: [self mayHaveBody and: [entity notNil]]) ifTrue: [aStream nextPutAll: entity bytes].
        aStream flush
    ]

    headWithConnection: connectionOrNil [
        <category: 'private'>
        ^String new: 200 streamContents: [:head |
            head nextPutAll: 'HTTP/1.1 '; print: code; space; nextPutAll: (ZnResponse reasonFor: code); crlf.
            self fieldsDo: [:name :value | head nextPutAll: name; nextPutAll: ': '; nextPutAll: value; crlf].
            connectionOrNil ifNotNil: [head nextPutAll: 'Connection: '; nextPutAll: connectionOrNil; crlf].
            head crlf]
    ]

    fieldsDo: aBlock [
        "The fields that frame the message are mine to write, whatever my headers say."
        <category: 'private'>
        headers keysAndValuesDo: [:name :value | (self isFraming: name) ifFalse: [aBlock value: name value: value]].
        (headers includesKey: 'Date') ifFalse: [aBlock value: 'Date' value: HTTPDate now].
        (entity isNil or: [headers includesKey: 'Content-Type']) ifFalse: [aBlock value: 'Content-Type' value: entity contentType].
        self mayHaveBody ifTrue: [aBlock value: 'Content-Length' value: (entity ifNil: [0] ifNotNil: [entity contentLength]) printString]
    ]

    mayHaveBody [
        <category: 'private'>
        ^code ~= 204 and: [code ~= 304]
    ]

    isFraming: name [
        <category: 'private'>
        ^#('Content-Length' 'Transfer-Encoding' 'Connection') anySatisfy: [:each | each sameAs: name]
    ]

    setCode: anInteger [
        <category: 'private'>
        code := anInteger.
        headers := ZnHeaders new
    ]
]
