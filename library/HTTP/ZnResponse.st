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
        | codes |
        codes := #(200 201 202 204 301 302 303 304 307 308 400 401 403 404 405 408 409 413 414 415 417 422 429 431 500 501 503 505).
        ^#('OK' 'Created' 'Accepted' 'No Content' 'Moved Permanently' 'Found' 'See Other' 'Not Modified' 'Temporary Redirect'
            'Permanent Redirect' 'Bad Request' 'Unauthorized' 'Forbidden' 'Not Found' 'Method Not Allowed' 'Request Timeout'
            'Conflict' 'Content Too Large' 'URI Too Long' 'Unsupported Media Type' 'Expectation Failed' 'Unprocessable Content'
            'Too Many Requests' 'Request Header Fields Too Large' 'Internal Server Error' 'Not Implemented'
            'Service Unavailable' 'HTTP Version Not Supported') at: (codes indexOf: anInteger ifAbsent: [^''])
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
        "The fields that frame the message are mine to write, whatever my headers say."
        <category: 'writing'>
        | mayHaveBody |
        mayHaveBody := code ~= 204 and: [code ~= 304].
        aStream nextPutAll: (String new: 200 streamContents: [:head |
            | field |
            field := [:name :value | head nextPutAll: name; nextPutAll: ': '; nextPutAll: value; crlf].
            head nextPutAll: 'HTTP/1.1 '; print: code; space; nextPutAll: (ZnResponse reasonFor: code); crlf.
            headers keysAndValuesDo: [:name :value | (self isFraming: name) ifFalse: [field value: name value: value]].
            (headers includesKey: 'Date') ifFalse: [field value: 'Date' value: HTTPDate now].
            (entity isNil or: [headers includesKey: 'Content-Type']) ifFalse: [field value: 'Content-Type' value: entity contentType].
            mayHaveBody ifTrue: [field value: 'Content-Length' value: (entity ifNil: [0] ifNotNil: [entity contentLength]) printString].
            connectionOrNil ifNotNil: [field value: 'Connection' value: connectionOrNil].
            head crlf]).
        (wantsBody and: [mayHaveBody and: [entity notNil]]) ifTrue: [aStream nextPutAll: entity bytes].
        aStream flush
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
