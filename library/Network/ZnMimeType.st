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
        | input name |
        input := aString readStream.
        name := (input upTo: $;) trimBoth.
        (name includes: $/) ifFalse: [^self error: aString , ' is not a media type'].
        ^(self main: (name copyUpTo: $/) sub: (name copyAfter: $/)) readParametersFrom: input
    ]

    ZnMimeType class >> default [
        <category: 'common types'>
        ^self applicationOctetStream
    ]

    ZnMimeType class >> applicationFormUrlEncoded [
        <category: 'common types'>
        ^self main: 'application' sub: 'x-www-form-urlencoded'
    ]

    ZnMimeType class >> imagePng [
        <category: 'common types'>
        ^self main: 'image' sub: 'png'
    ]

    ZnMimeType class >> imageJpeg [
        <category: 'common types'>
        ^self main: 'image' sub: 'jpeg'
    ]

    ZnMimeType class >> textCss [
        <category: 'common types'>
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
        parameters keysAndValuesDo: [:name :value |
            aStream nextPut: $;; nextPutAll: name; nextPut: $=.
            self printValue: value on: aStream]
    ]

    printValue: aString on: aStream [
        <category: 'private'>
        (aString notEmpty and: [aString noneSatisfy: [:each | each isSeparator or: ['"(),/:;<=>?@[\]{}' includes: each]]])
            ifTrue: [^aStream nextPutAll: aString].
        aStream nextPut: $".
        aString do: [:each |
            ('"\' includes: each) ifTrue: [aStream nextPut: $\].
            aStream nextPut: each].
        aStream nextPut: $"
    ]

    readParametersFrom: input [
        <category: 'private'>
        [input atEnd] whileFalse: [
            | field |
            field := self nextFieldFrom: input.
            field isEmpty ifFalse: [self parameterAt: (field copyUpTo: $=) put: (field copyAfter: $=)]]
    ]

    nextFieldFrom: input [
        "Answers name=value without quotes. A quoted value may hold anything, as section 5.6.4 of RFC 9110 says."
        <category: 'private'>
        ^String streamContents: [:field |
            [input atEnd or: [input peekFor: $;]] whileFalse: [
                | next |
                next := input next.
                next == $" ifTrue: [self copyQuotedFrom: input to: field] ifFalse: [next isSeparator ifFalse: [field nextPut: next]]]]
    ]

    copyQuotedFrom: input to: output [
        <category: 'private'>
        [input peekFor: $"] whileFalse: [
            input peekFor: $\.
            output nextPut: (input next ifNil: [^self error: input contents , ' lacks a closing quote'])]
    ]

    setMain: mainString sub: subString [
        <category: 'private'>
        main := mainString asLowercase.
        sub := subString asLowercase.
        parameters := OrderedDictionary new
    ]
]
