Object subclass: ZnUrl [
    | scheme host port segments query fragment username password |
    <comment: 'I am a URL, taken apart as RFC 3986 does:
        scheme://username:password@host:port/segments?query#fragment. My parts are held decoded, and are nil when
        absent. A last segment of #/ stands for a closing slash.'>
    <category: 'Network'>

    ZnUrl class >> fromString: aString [
        <category: 'instance creation'>
        ^self new parse: aString
    ]

    scheme [
        <category: 'accessing'>
        ^scheme
    ]

    scheme: aString [
        <category: 'accessing'>
        scheme := aString ifNotNil: [aString asLowercase asSymbol]
    ]

    host [
        <category: 'accessing'>
        ^host
    ]

    host: aString [
        <category: 'accessing'>
        host := aString ifNotNil: [aString asLowercase]
    ]

    port [
        <category: 'accessing'>
        ^port
    ]

    port: anInteger [
        <category: 'accessing'>
        port := anInteger
    ]

    portOrDefault [
        <category: 'accessing'>
        ^port ifNil: [(#(#https #wss) includes: scheme) ifTrue: [443] ifFalse: [80]]
    ]

    username [
        <category: 'accessing'>
        ^username
    ]

    username: aString [
        <category: 'accessing'>
        username := aString
    ]

    password [
        <category: 'accessing'>
        ^password
    ]

    password: aString [
        <category: 'accessing'>
        password := aString
    ]

    fragment [
        <category: 'accessing'>
        ^fragment
    ]

    fragment: aString [
        <category: 'accessing'>
        fragment := aString
    ]

    segments [
        <category: 'accessing'>
        ^segments
    ]

    pathSegments [
        <category: 'accessing'>
        ^segments ifNil: [#()]
    ]

    path [
        <category: 'accessing'>
        ^'/' join: (self pathSegments collect: [:each | each == #/ ifTrue: [''] ifFalse: [each]])
    ]

    addPathSegment: aString [
        <category: 'accessing'>
        segments ifNil: [segments := OrderedCollection new].
        (segments notEmpty and: [segments last == #/]) ifTrue: [segments removeLast].
        segments add: aString
    ]

    / aString [
        <category: 'accessing'>
        | url |
        url := self copy.
        (aString substrings: '/') do: [:each | url addPathSegment: each].
        ^url
    ]

    query [
        <category: 'accessing'>
        ^query
    ]

    queryAt: key [
        <category: 'accessing'>
        ^self queryAt: key ifAbsent: [KeyNotFound signalFor: key in: self]
    ]

    queryAt: key ifAbsent: aBlock [
        <category: 'accessing'>
        ^query ifNil: [aBlock value] ifNotNil: [query at: key asString ifAbsent: aBlock]
    ]

    queryAt: key put: value [
        "A value of nil leaves the key bare, and an Array repeats it."
        <category: 'accessing'>
        query ifNil: [query := OrderedDictionary new].
        ^query at: key asString put: value
    ]

    hasScheme [
        <category: 'testing'>
        ^scheme notNil
    ]

    hasHost [
        <category: 'testing'>
        ^host notNil
    ]

    hasPort [
        <category: 'testing'>
        ^port notNil
    ]

    hasPath [
        <category: 'testing'>
        ^self pathSegments notEmpty
    ]

    hasQuery [
        <category: 'testing'>
        ^query notNil and: [query notEmpty]
    ]

    hasFragment [
        <category: 'testing'>
        ^fragment notNil
    ]

    isAbsolute [
        <category: 'testing'>
        ^self hasScheme and: [self hasHost or: [scheme == #file]]
    ]

    isRelative [
        <category: 'testing'>
        ^self isAbsolute not
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [self printString = other printString]
    ]

    hash [
        <category: 'comparing'>
        ^self printString hash
    ]

    postCopy [
        <category: 'copying'>
        segments := segments copy.
        query := query copy
    ]

    asUrl [
        <category: 'converting'>
        ^self
    ]

    asZnUrl [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        scheme ifNotNil: [aStream nextPutAll: scheme; nextPut: $:].
        self isOpaque ifFalse: [
            (self hasScheme or: [self hasHost]) ifTrue: [aStream nextPutAll: '//']].
        self printAuthorityOn: aStream.
        self isOpaque ifFalse: [self printPathOn: aStream].
        self hasQuery ifTrue: [self printQueryOn: aStream].
        fragment ifNotNil: [aStream nextPut: $#; nextPutAll: fragment urlEncoded]
    ]

    isOpaque [
        "Answers whether I am written without slashes."
        <category: 'private'>
        ^#(#mailto #telnet) includes: scheme
    ]

    printAuthorityOn: aStream [
        <category: 'private'>
        username ifNotNil: [
            aStream nextPutAll: username urlEncoded.
            password ifNotNil: [aStream nextPut: $:; nextPutAll: password urlEncoded].
            aStream nextPut: $@].
        host ifNotNil: [aStream nextPutAll: host].
        port ifNotNil: [aStream nextPut: $:; print: port]
    ]

    printPathOn: aStream [
        <category: 'private'>
        self hasPath ifFalse: [^aStream nextPut: $/].
        segments do: [:each |
            aStream nextPut: $/.
            each == #/ ifFalse: [aStream nextPutAll: each urlEncoded]]
    ]

    printQueryOn: aStream [
        <category: 'private'>
        | separator |
        separator := $?.
        query keysAndValuesDo: [:key :values |
            (values isArray ifTrue: [values] ifFalse: [{values}]) do: [:value |
                aStream nextPut: separator; nextPutAll: key urlEncoded.
                value ifNotNil: [aStream nextPut: $=; nextPutAll: value asString urlEncoded].
                separator := $&]]
    ]

    parse: aString [
        <category: 'parsing'>
        | rest |
        (aString includes: $#) ifTrue: [fragment := self decode: (aString copyAfter: $#)].
        rest := aString copyUpTo: $#.
        ((rest copyAfter: $?) substrings: '&') do: [:each | self parseQueryField: each].
        rest := rest copyUpTo: $?.
        ((rest copyUpTo: $/) includes: $:) ifTrue: [
            self scheme: (rest copyUpTo: $:).
            rest := rest copyAfter: $:].
        self isOpaque ifTrue: [^self parseAuthority: (rest copyWithout: $/)].
        (rest beginsWith: '//') ifTrue: [
            self parseAuthority: ((rest allButFirst: 2) copyUpTo: $/).
            rest := (rest allButFirst: 2) copyAfter: $/].
        (rest substrings: '/') do: [:each | self addPathSegment: (self decode: each)].
        (self hasPath and: [rest last = $/]) ifTrue: [segments add: #/]
    ]

    parseAuthority: aString [
        <category: 'parsing'>
        | user place |
        place := aString.
        (aString includes: $@) ifTrue: [
            user := aString copyUpToLast: $@.
            place := aString copyAfterLast: $@.
            username := self decode: (user copyUpTo: $:).
            (user includes: $:) ifTrue: [password := self decode: (user copyAfter: $:)]].
        (place lastIndexOf: $:) > (place lastIndexOf: $]) ifTrue: [
            self parsePort: (place copyAfterLast: $:).
            place := place copyUpToLast: $:].
        place isEmpty ifFalse: [self host: place]
    ]

    parsePort: aString [
        <category: 'parsing'>
        aString isEmpty ifTrue: [^self].
        (aString isAllDigits and: [aString asInteger <= 65535]) ifFalse: [^self error: aString , ' is not a port number'].
        port := aString asInteger
    ]

    parseQueryField: aString [
        <category: 'parsing'>
        | field key value earlier |
        field := aString copyReplaceAll: '+' with: ' '.
        key := self decode: (field copyUpTo: $=).
        value := (field includes: $=) ifTrue: [self decode: (field copyAfter: $=)].
        earlier := self queryAt: key ifAbsent: [^self queryAt: key put: value].
        self queryAt: key put: (earlier isArray ifTrue: [earlier copyWith: value] ifFalse: [{earlier. value}])
    ]

    decode: aString [
        "A plus is a space only in a query."
        <category: 'parsing'>
        ^(aString copyReplaceAll: '+' with: '%2B') urlDecoded
    ]
]
