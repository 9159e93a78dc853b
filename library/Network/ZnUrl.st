Object subclass: ZnUrl [
    | scheme host port segments query fragment username password isRootless |
    <comment: 'I am a URL, taken apart as RFC 3986 does:
        scheme://username:password@host:port/segments?query#fragment. My parts are held decoded, and are nil when
        absent. A last segment of #/ stands for a closing slash. isRootless says that no slash follows the scheme, as in
        urn:isbn:123.'>
    <category: 'Network'>

    ZnUrl class >> fromString: aString [
        <category: 'instance creation'>
        ^self new parse: aString
    ]

    ZnUrl class >> fromString: aString defaultScheme: aSymbol [
        "Without a scheme, aString starts with the host."
        <category: 'instance creation'>
        ^self fromString: ((aString includesSubstring: '://') ifTrue: [aString] ifFalse: [aSymbol , '://' , (aString withoutPrefix: '//')])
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
        "Answers nil if I have no port, and my scheme is not one of the web's."
        <category: 'accessing'>
        port ifNotNil: [^port].
        (#(#https #wss) includes: scheme) ifTrue: [^443].
        ^(#(nil #http #ws) includes: scheme) ifTrue: [80]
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

    authority [
        <category: 'accessing'>
        ^(host ifNil: ['']) , (port ifNil: [''] ifNotNil: [':' , port printString])
    ]

    schemeOrDefault [
        <category: 'accessing'>
        ^scheme ifNil: [#http]
    ]

    portIfAbsent: aBlock [
        <category: 'accessing'>
        ^port ifNil: [aBlock value]
    ]

    mailToAddress [
        <category: 'accessing'>
        ^username , '@' , host
    ]

    segments [
        <category: 'the path'>
        ^segments
    ]

    pathSegments [
        <category: 'the path'>
        ^segments ifNil: [#()]
    ]

    path [
        <category: 'the path'>
        ^'/' join: (self pathSegments collect: [:each | each == #/ ifTrue: [''] ifFalse: [each]])
    ]

    addPathSegment: aString [
        <category: 'the path'>
        segments ifNil: [segments := OrderedCollection new].
        (segments notEmpty and: [segments last == #/]) ifTrue: [segments removeLast].
        segments add: aString
    ]

    firstPathSegment [
        <category: 'the path'>
        ^self hasPath ifTrue: [segments first]
    ]

    lastPathSegment [
        <category: 'the path'>
        ^self hasPath ifTrue: [segments last]
    ]

    file [
        <category: 'the path'>
        ^self isFilePath ifTrue: [segments last] ifFalse: ['']
    ]

    directory [
        <category: 'the path'>
        ^self hasPath ifTrue: ['/' join: segments allButLast] ifFalse: ['']
    ]

    addPathSegments: strings [
        <category: 'the path'>
        strings do: [:each | self addPathSegment: each]
    ]

    removeFirstPathSegment [
        <category: 'the path'>
        self hasPath ifTrue: [segments removeFirst]
    ]

    removeLastPathSegment [
        <category: 'the path'>
        self hasPath ifTrue: [segments removeLast]
    ]

    clearPath [
        <category: 'the path'>
        segments := nil
    ]

    closePath [
        <category: 'the path'>
        self isDirectoryPath ifFalse: [segments add: #/]
    ]

    / aString [
        <category: 'deriving'>
        | url |
        url := self copy.
        (aString substrings: '/') do: [:each | url addPathSegment: each].
        ^url
    ]

    ? anAssociation [
        <category: 'deriving'>
        ^self copy queryAt: anAssociation key add: anAssociation value; yourself
    ]

    & anAssociation [
        <category: 'deriving'>
        ^self ? anAssociation
    ]

    + reference [
        <category: 'deriving'>
        ^self withRelativeReference: reference
    ]

    withRelativeReference: aStringOrUrl [
        "Answers where a link leads from me, as in section 5.2 of RFC 3986."
        <category: 'deriving'>
        | text link |
        text := aStringOrUrl asString.
        link := text asUrl.
        link hasScheme ifTrue: [^link removeDotSegments].
        link scheme: scheme.
        link hasHost ifTrue: [^link removeDotSegments].
        link host: host; port: port; username: username; password: password.
        (text beginsWith: '/') ifTrue: [^link removeDotSegments].
        link hasPath ifTrue: [^link prependSegments: (self hasPath ifTrue: [segments allButLast] ifFalse: [#()])].
        link hasQuery ifFalse: [link query: query copy].
        ^link addPathSegments: self pathSegments
    ]

    asRelativeUrl [
        <category: 'deriving'>
        ^self copy scheme: nil; host: nil; port: nil; username: nil; password: nil
    ]

    inContextOf: aUrl [
        "Answers a copy that takes from aUrl what I lack before my path."
        <category: 'deriving'>
        self hasHost ifTrue: [^self copy scheme: (scheme ifNil: [aUrl scheme])].
        ^self copy scheme: aUrl scheme; host: aUrl host; port: aUrl port; username: aUrl username; password: aUrl password
    ]

    query [
        <category: 'the query'>
        ^query
    ]

    queryAt: key [
        <category: 'the query'>
        ^self queryAt: key ifAbsent: [KeyNotFound signalFor: key in: self]
    ]

    queryAt: key ifAbsent: aBlock [
        <category: 'the query'>
        ^query ifNil: [aBlock value] ifNotNil: [query at: key asString ifAbsent: aBlock]
    ]

    queryAt: key put: value [
        "A value of nil leaves the key bare, and an Array repeats it."
        <category: 'the query'>
        query ifNil: [query := OrderedDictionary new].
        ^query at: key asString put: value
    ]

    query: aDictionary [
        <category: 'the query'>
        query := aDictionary
    ]

    queryKeys [
        <category: 'the query'>
        ^query ifNil: [#()] ifNotNil: [query keys]
    ]

    queryAt: key ifPresent: aBlock [
        <category: 'the query'>
        ^aBlock value: (self queryAt: key ifAbsent: [^nil])
    ]

    queryAt: key add: value [
        <category: 'the query'>
        | earlier |
        earlier := self queryAt: key ifAbsent: [^self queryAt: key put: value].
        ^self queryAt: key put: (earlier isArray ifTrue: [earlier copyWith: value] ifFalse: [{earlier. value}])
    ]

    queryAddAll: aDictionary [
        <category: 'the query'>
        aDictionary associationsDo: [:each | self queryAt: each key add: each value]
    ]

    queryRemoveKey: key [
        <category: 'the query'>
        query ifNotNil: [query removeKey: key asString ifAbsent: []]
    ]

    queryRemoveAll [
        <category: 'the query'>
        query ifNotNil: [query removeAll]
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

    hasUsername [
        <category: 'testing'>
        ^username notNil
    ]

    hasPassword [
        <category: 'testing'>
        ^password notNil
    ]

    isHttp [
        <category: 'testing'>
        ^scheme == #http
    ]

    isHttps [
        <category: 'testing'>
        ^scheme == #https
    ]

    isFile [
        <category: 'testing'>
        ^scheme == #file
    ]

    isSlash [
        <category: 'testing'>
        ^self hasPath not
    ]

    isDirectoryPath [
        <category: 'testing'>
        ^self hasPath not or: [segments last == #/]
    ]

    isFilePath [
        <category: 'testing'>
        ^self isDirectoryPath not
    ]

    isLocalHost [
        <category: 'testing'>
        ^#('localhost' '127.0.0.1' '[::1]') includes: host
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

    asFileReference [
        <category: 'converting'>
        self isFile ifFalse: [^self error: self printString , ' does not name a file'].
        ^('/' , self path) asFileReference
    ]

    asZnUrlWithDefaults [
        <category: 'converting'>
        ^self copy scheme: self schemeOrDefault; port: self portOrDefault
    ]

    printOn: aStream [
        <category: 'printing'>
        scheme ifNotNil: [aStream nextPutAll: scheme; nextPut: $:].
        (self isOpaque or: [self isRootless]) ifFalse: [
            (self hasScheme or: [self hasHost]) ifTrue: [aStream nextPutAll: '//']].
        self printAuthorityOn: aStream.
        self isOpaque ifFalse: [
            aStream nextPutAll: (self pathPrintString allButFirst: self isRootless asBit)].
        self hasQuery ifTrue: [self printQueryOn: aStream].
        fragment ifNotNil: [aStream nextPut: $#; nextPutAll: (self encode: fragment keeping: '!$&''()*+,;=:@/?')]
    ]

    pathPrintString [
        <category: 'printing'>
        ^String streamContents: [:stream | self printPathOn: stream]
    ]

    pathQueryFragmentPrintString [
        <category: 'printing'>
        ^self asRelativeUrl printString
    ]

    parse: aString [
        <category: 'parsing'>
        | rest |
        (aString includes: $#) ifTrue: [fragment := self decode: (aString copyAfter: $#)].
        rest := aString copyUpTo: $#.
        self parseQuery: (rest copyAfter: $?).
        rest := rest copyUpTo: $?.
        (self beginsWithScheme: rest) ifTrue: [
            self scheme: (rest copyUpTo: $:).
            rest := rest copyAfter: $:.
            isRootless := (rest beginsWith: '/') not].
        self isOpaque ifTrue: [^self parseAuthority: (rest copyWithout: $/)].
        (rest beginsWith: '//') ifTrue: [
            self parseAuthority: ((rest allButFirst: 2) copyUpTo: $/).
            rest := rest allButFirst: 2 + ((rest allButFirst: 2) copyUpTo: $/) size].
        self parsePath: (rest withoutPrefix: '/')
    ]

    parsePath: aString [
        "Empty segments count, since a server may tell a//b from a/b."
        <category: 'parsing'>
        aString isEmpty ifTrue: [^self].
        segments := (aString splitOn: $/) collect: [:each | self decode: each].
        aString last = $/ ifTrue: [segments at: segments size put: #/]
    ]

    parseQuery: aString [
        <category: 'parsing'>
        (aString substrings: '&') do: [:each | self parseQueryField: each]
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
        | field |
        field := aString copyReplaceAll: '+' with: ' '.
        self
            queryAt: (self decode: (field copyUpTo: $=))
            add: ((field includes: $=) ifTrue: [self decode: (field copyAfter: $=)])
    ]

    decode: aString [
        "A plus is a space only in a query."
        <category: 'parsing'>
        ^(ZnPercentEncoder new decodePlusAsSpace: false) decode: aString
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
            each == #/ ifFalse: [aStream nextPutAll: (self encode: each keeping: '!$&''()*+,;=:@')]]
    ]

    printQueryOn: aStream [
        <category: 'private'>
        | separator |
        separator := $?.
        query keysAndValuesDo: [:key :values |
            (values isArray ifTrue: [values] ifFalse: [{values}]) do: [:value |
                aStream nextPut: separator; nextPutAll: (self encodeForQuery: key).
                value ifNotNil: [aStream nextPut: $=; nextPutAll: (self encodeForQuery: value asString)].
                separator := $&]]
    ]

    prependSegments: strings [
        <category: 'private'>
        segments addAllFirst: strings.
        self removeDotSegments
    ]

    removeDotSegments [
        <category: 'private'>
        | given |
        given := self pathSegments.
        segments := nil.
        given do: [:each |
            each = '..' ifTrue: [self removeLastPathSegment].
            (#('.' '..') includes: each) ifFalse: [self addPathSegment: each]].
        (given notEmpty and: [#('.' '..') includes: given last]) ifTrue: [self closePath]
    ]

    encode: aString keeping: punctuation [
        "Each part of a URL lets some of the reserved characters stand for themselves."
        <category: 'private'>
        | encoder |
        encoder := ZnPercentEncoder new.
        encoder safeSet: encoder safeSet , punctuation.
        ^encoder encode: aString
    ]

    encodeForQuery: aString [
        <category: 'private'>
        ^self encode: aString keeping: '!$''()*,:@/?'
    ]

    isRootless [
        <category: 'private'>
        ^isRootless == true and: [self hasScheme and: [self hasHost not]]
    ]

    beginsWithScheme: aString [
        <category: 'private'>
        ^(aString includes: $:) and: [aString first isLetter
            and: [(aString copyUpTo: $:) allSatisfy: [:each | each isAlphaNumeric or: ['+-.' includes: each]]]]
    ]
]
