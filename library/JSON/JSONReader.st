Object subclass: JSONReader [
    | stream depth |
    <comment: 'I parse one JSON text. I bound its nesting and its numbers, so that a short one cannot take long.'>
    <category: 'JSON-Private'>

    JSONReader class >> on: aString [
        <category: 'instance creation'>
        ^self basicNew setStream: aString readStream
    ]

    readDocument [
        <category: 'reading'>
        | value |
        value := self readValue.
        self skipBlanks.
        ^stream atEnd ifTrue: [value] ifFalse: [self expected: 'the end']
    ]

    readValue [
        <category: 'reading'>
        (self accept: ${) ifTrue: [^self readObject].
        (self accept: $[) ifTrue: [^self readArray].
        (self accept: $") ifTrue: [^self readString].
        stream peek == $t ifTrue: [^self read: 'true' as: true].
        stream peek == $f ifTrue: [^self read: 'false' as: false].
        stream peek == $n ifTrue: [^self read: 'null' as: nil].
        ^self readNumber
    ]

    readObject [
        <category: 'reading'>
        | members |
        members := Dictionary new.
        self until: $} do: [
            | key |
            key := self expect: $"; readString.
            members at: key put: (self expect: $:; readValue)].
        ^members
    ]

    readArray [
        <category: 'reading'>
        ^Array streamContents: [:elements | self until: $] do: [elements nextPut: self readValue]]
    ]

    readString [
        <category: 'reading'>
        ^String streamContents: [:text |
            [stream peekFor: $"] whileFalse: [
                (stream atEnd or: [stream peek codePoint < 32]) ifTrue: [self expected: 'the end of the string'].
                text nextPut: ((stream peekFor: $\) ifTrue: [self readEscape] ifFalse: [stream next])]]
    ]

    readEscape [
        <category: 'reading'>
        | index code low |
        (stream peekFor: $u) ifFalse: [
            index := '"\/bfnrt' indexOf: stream next ifAbsent: [self expected: 'an escape'].
            ^Character value: (#(34 92 47 8 12 10 13 9) at: index)].
        code := self readHex.
        (code between: 16rD800 and: 16rDFFF) ifFalse: [^Character value: code].
        low := (stream next: 2) = '\u' ifTrue: [self readHex] ifFalse: [0].
        (code < 16rDC00 and: [low between: 16rDC00 and: 16rDFFF]) ifFalse: [self expected: 'a pair of surrogates'].
        ^Character value: 16r10000 + (code - 16rD800 * 1024) + (low - 16rDC00)
    ]

    readHex [
        <category: 'reading'>
        ^(1 to: 4) inject: 0 into: [:code :each |
            | index |
            index := '0123456789abcdefABCDEF' indexOf: stream next ifAbsent: [self expected: 'a hexadecimal digit'].
            code * 16 + index - (index > 16 ifTrue: [7] ifFalse: [1])]
    ]

    readNumber [
        <category: 'reading'>
        | sign whole fraction exponent magnitude |
        sign := (stream peekFor: $-) ifTrue: [-1] ifFalse: [1].
        whole := (stream peekFor: $0) ifTrue: ['0'] ifFalse: [self readDigits].
        fraction := (stream peekFor: $.) ifTrue: [self readDigits] ifFalse: [''].
        exponent := ((stream peekFor: $e) or: [stream peekFor: $E]) ifTrue: [self readExponent].
        magnitude := (whole , fraction) asInteger.
        (fraction isEmpty and: [exponent isNil]) ifTrue: [^sign * magnitude].
        magnitude := (magnitude * (10 raisedTo: (exponent ifNil: [0]) - fraction size)) asFloat.
        ^magnitude isFinite ifTrue: [magnitude * sign] ifFalse: [self expected: 'a smaller number']
    ]

    readExponent [
        <category: 'reading'>
        | sign magnitude |
        sign := (stream peekFor: $-) ifTrue: [-1] ifFalse: [stream peekFor: $+. 1].
        magnitude := self readDigits asInteger.
        ^magnitude < 1000 ifTrue: [sign * magnitude] ifFalse: [self expected: 'a shorter number']
    ]

    readDigits [
        <category: 'reading'>
        | digits |
        digits := String streamContents: [:text |
            [stream atEnd not and: [stream peek between: $0 and: $9]] whileTrue: [text nextPut: stream next]].
        digits ifEmpty: [self expected: 'a value'].
        ^digits size > 1000 ifTrue: [self expected: 'a shorter number'] ifFalse: [digits]
    ]

    read: word as: value [
        <category: 'reading'>
        ^(stream next: word size) = word ifTrue: [value] ifFalse: [self expected: word]
    ]

    until: closer do: aBlock [
        <category: 'private'>
        depth = 200 ifTrue: [self expected: 'less nesting'].
        (self accept: closer) ifTrue: [^self].
        depth := depth + 1.
        [aBlock value. self accept: $,] whileTrue.
        self expect: closer.
        depth := depth - 1
    ]

    skipBlanks [
        <category: 'private'>
        [stream atEnd not and: [#(32 9 10 13) includes: stream peek codePoint]] whileTrue: [stream next]
    ]

    accept: aCharacter [
        <category: 'private'>
        self skipBlanks.
        ^stream peekFor: aCharacter
    ]

    expect: aCharacter [
        <category: 'private'>
        (self accept: aCharacter) ifFalse: [self expected: (String with: aCharacter) printString]
    ]

    expected: aString [
        <category: 'private'>
        ^JSONError signal: 'expected ' , aString , ' after character ' , stream position printString , ' of the JSON text'
    ]

    setStream: aStream [
        <category: 'private'>
        stream := aStream.
        depth := 0
    ]
]
