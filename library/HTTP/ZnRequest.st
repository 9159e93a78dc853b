Object subclass: ZnRequest [
    | method uri version headers entity |
    <comment: 'I am what a client has asked for. My method is a String such as ''GET'', and my uri a ZnUrl.'>
    <category: 'HTTP'>

    ZnRequest class >> method: method uri: aUrl version: version headers: headers [
        <category: 'instance creation'>
        ^self basicNew setMethod: method uri: aUrl version: version headers: headers
    ]

    method [
        <category: 'accessing'>
        ^method
    ]

    uri [
        <category: 'accessing'>
        ^uri
    ]

    url [
        <category: 'accessing'>
        ^uri
    ]

    headers [
        <category: 'accessing'>
        ^headers
    ]

    entity [
        <category: 'accessing'>
        ^entity
    ]

    entity: anEntity [
        <category: 'accessing'>
        entity := anEntity
    ]

    contents [
        <category: 'accessing'>
        ^entity ifNotNil: [entity contents]
    ]

    hasEntity [
        <category: 'testing'>
        ^entity notNil
    ]

    isHttp10 [
        <category: 'testing'>
        ^version = 'HTTP/1.0'
    ]

    wantsConnectionClose [
        <category: 'testing'>
        (headers at: 'Connection' includesToken: 'close') ifTrue: [^true].
        ^self isHttp10 and: [(headers at: 'Connection' includesToken: 'keep-alive') not]
    ]

    setMethod: aString uri: aUrl version: versionString headers: someHeaders [
        <category: 'private'>
        method := aString.
        uri := aUrl.
        version := versionString.
        headers := someHeaders
    ]
]
