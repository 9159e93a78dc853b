Object subclass: ZnMimeType [
    | main sub parameters |
    <comment: 'I am a media type, such as text/plain;charset=utf-8. Parameters do not count when two of us are
        compared.'>
    <category: 'Network'>

    ZnMimeType class >> main: mainString sub: subString [
        <category: 'instance creation'>
        ^self new setMain: mainString sub: subString
    ]

    ZnMimeType class >> fromString: aString [
        <category: 'instance creation'>
        | fields type |
        fields := (aString substrings: ';') collect: [:each | each trimBoth].
        (fields notEmpty and: [fields first includes: $/]) ifFalse: [^self error: aString , ' is not a media type'].
        type := self main: (fields first copyUpTo: $/) sub: (fields first copyAfter: $/).
        fields allButFirstDo: [:each | type parameterAt: (each copyUpTo: $=) put: (each copyAfter: $=)].
        ^type
    ]

    ZnMimeType class >> default [
        <category: 'instance creation'>
        ^self applicationOctetStream
    ]

    ZnMimeType class >> applicationFormUrlEncoded [
        <category: 'instance creation'>
        ^self main: 'application' sub: 'x-www-form-urlencoded'
    ]

    ZnMimeType class >> imagePng [
        <category: 'instance creation'>
        ^self main: 'image' sub: 'png'
    ]

    ZnMimeType class >> imageJpeg [
        <category: 'instance creation'>
        ^self main: 'image' sub: 'jpeg'
    ]

    ZnMimeType class >> textCss [
        <category: 'instance creation'>
        ^self fromString: 'text/css;charset=utf-8'
    ]

    ZnMimeType class >> any [
        <category: 'common types'>
        ^self fromString: '*/*'
    ]

    ZnMimeType class >> applicationJson [
        <category: 'common types'>
        ^self fromString: 'application/json'
    ]

    ZnMimeType class >> applicationOctetStream [
        <category: 'common types'>
        ^self fromString: 'application/octet-stream'
    ]

    ZnMimeType class >> applicationXml [
        <category: 'common types'>
        ^self fromString: 'application/xml'
    ]

    ZnMimeType class >> textHtml [
        <category: 'common types'>
        ^self fromString: 'text/html;charset=utf-8'
    ]

    ZnMimeType class >> textPlain [
        <category: 'common types'>
        ^self fromString: 'text/plain;charset=utf-8'
    ]

    main [
        <category: 'accessing'>
        ^main
    ]

    sub [
        <category: 'accessing'>
        ^sub
    ]

    parameters [
        <category: 'accessing'>
        ^parameters
    ]

    parameterAt: name ifAbsent: aBlock [
        <category: 'accessing'>
        ^parameters at: name asLowercase ifAbsent: aBlock
    ]

    parameterAt: name put: aString [
        <category: 'accessing'>
        ^parameters at: name asLowercase put: aString
    ]

    charSet [
        <category: 'accessing'>
        ^self parameterAt: 'charset' ifAbsent: [nil]
    ]

    charSet: aString [
        <category: 'accessing'>
        self parameterAt: 'charset' put: aString
    ]

    setCharSetUTF8 [
        <category: 'accessing'>
        self charSet: 'utf-8'
    ]

    clearCharSet [
        <category: 'accessing'>
        parameters removeKey: 'charset' ifAbsent: []
    ]

    = other [
        <category: 'comparing'>
        ^self class == other class and: [main = other main and: [sub = other sub]]
    ]

    hash [
        <category: 'comparing'>
        ^main hash bitXor: sub hash
    ]

    matches: other [
        "Like =, but * on either side matches anything."
        <category: 'comparing'>
        ^(main = other main or: [main = '*' or: [other main = '*']])
            and: [sub = other sub or: [sub = '*' or: [other sub = '*']]]
    ]

    postCopy [
        <category: 'copying'>
        parameters := parameters copy
    ]

    asZnMimeType [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: main; nextPut: $/; nextPutAll: sub.
        parameters keysAndValuesDo: [:name :value | aStream nextPut: $;; nextPutAll: name; nextPut: $=; nextPutAll: value]
    ]

    setMain: mainString sub: subString [
        <category: 'private'>
        main := mainString asLowercase.
        sub := subString asLowercase.
        parameters := OrderedDictionary new
    ]
]
