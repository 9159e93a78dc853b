"GNU Smalltalk's strings, which never equal a Symbol, and are ordered without regard to case."

String extend [
    <alias: #CharacterArray>

    = anObject [
        <category: 'comparing'>
        ^self class == anObject class and: [self hasSameCharactersAs: anObject]
    ]

    match: text ignoreCase: ignoresCase [
        <category: 'comparing'>
        ^ignoresCase ifTrue: [self match: text] ifFalse: [self matchExactCase: text]
    ]

    < aString [
        <category: 'comparing'>
        ^(self caselessOrderWith: aString) < 0
    ]

    <= aString [
        <category: 'comparing'>
        ^(self caselessOrderWith: aString) <= 0
    ]

    > aString [
        <category: 'comparing'>
        ^(self caselessOrderWith: aString) > 0
    ]

    >= aString [
        <category: 'comparing'>
        ^(self caselessOrderWith: aString) >= 0
    ]

    asNumber [
        "Answers the number that I start with, or 0. An exponent makes it a Float, as in a literal."
        <category: 'converting'>
        | input number literal |
        input := self trimBoth readStream.
        number := Number readFrom: input ifFail: [^0].
        literal := input contents first: input position.
        ^((literal includesAny: 'edq') and: [(literal includes: $r) not]) ifTrue: [number asFloat] ifFalse: [number]
    ]

    substrings: separators [
        <category: 'converting'>
        ^(self findTokens: separators) asOrderedCollection
    ]

    substrings [
        <category: 'converting'>
        ^(self tokensBetween: [:each | each isSeparator]) asOrderedCollection
    ]

    asInteger [
        "Answers the integer that I start with, or 0."
        <category: 'converting'>
        | sign count |
        sign := (self beginsWith: '-') ifTrue: [1] ifFalse: [0].
        count := sign.
        [count < self size and: [(self at: count + 1) isDigit]] whileTrue: [count := count + 1].
        ^count = sign ifTrue: [0] ifFalse: [(self first: count) asSignedInteger]
    ]

    trimSeparators [
        <category: 'converting'>
        ^self trimBoth
    ]

    asUnicodeString [
        <category: 'converting'>
        ^self
    ]

    isNumeric [
        "A sign or an exponent does not count."
        <category: 'testing'>
        ^self matchesRegex: '\d*(\.\d+)?'
    ]

    % arguments [
        "Answers me with each %1 to %9 replaced by that argument, %(key) by the one with that key, %<yes|no>1 by one
         of the two as the argument is true or false, and %% by a percent sign."
        <category: 'templates'>
        | template |
        template := self readStream.
        ^String streamContents: [:result |
            [template atEnd] whileFalse: [
                result nextPutAll: (template upTo: $%).
                template atEnd ifFalse: [result display: (self fieldFrom: template with: arguments)]]]
    ]

    bindWith: first [
        <category: 'templates'>
        ^self % {first}
    ]

    bindWith: first with: second [
        <category: 'templates'>
        ^self % {first. second}
    ]

    bindWith: first with: second with: third [
        <category: 'templates'>
        ^self % {first. second. third}
    ]

    bindWith: first with: second with: third with: fourth [
        <category: 'templates'>
        ^self % {first. second. third. fourth}
    ]

    bindWithArguments: arguments [
        <category: 'templates'>
        ^self % arguments
    ]

    fieldFrom: template with: arguments [
        <category: 'private'>
        | yes no |
        (template peekFor: $%) ifTrue: [^'%'].
        (template peekFor: $() ifTrue: [^arguments at: (template upTo: $))].
        (template peekFor: $<) ifFalse: [^arguments at: template next digitValue].
        yes := template upTo: $|.
        no := template upTo: $>.
        ^(self fieldFrom: template with: arguments) ifTrue: [yes] ifFalse: [no]
    ]

    hasSameCharactersAs: aString [
        <category: 'private'>
        <runtime: 'string_equal' answers: #(Boolean)>
    ]

    caselessOrderWith: aString [
        "Answers a negative number, zero or a positive one."
        <category: 'private'>
        1 to: (self size min: aString size) do: [:index |
            | difference |
            difference := (self at: index) asLowercase codePoint - (aString at: index) asLowercase codePoint.
            difference = 0 ifFalse: [^difference]].
        ^self size - aString size
    ]
]

Symbol extend [
    = anObject [
        <category: 'comparing'>
        ^self == anObject
    ]
]

Character extend [
    Character class >> nul [
        <category: 'constants'>
        ^self value: 0
    ]

    Character class >> esc [
        <category: 'constants'>
        ^self value: 27
    ]

    Character class >> eof [
        <category: 'constants'>
        ^self value: 26
    ]

    Character class >> eot [
        <category: 'constants'>
        ^self value: 4
    ]

    Character class >> bell [
        <category: 'constants'>
        ^self value: 7
    ]

    Character class >> ff [
        <category: 'constants'>
        ^self newPage
    ]

    Character class >> asciiValue: anInteger [
        <category: 'instance creation'>
        ^self value: anInteger
    ]

    value [
        <category: 'accessing'>
        ^self codePoint
    ]

    isDigit: radix [
        <category: 'testing'>
        ^self isAscii and: [self isLowercase not and: [self digitValue between: 0 and: radix - 1]]
    ]

    * count [
        <category: 'converting'>
        ^String new: count withAll: self
    ]
]
