Object subclass: LiteralReader [
    | input |
    <comment: 'I read text as the inside of a literal array.'>
    <category: 'Text-Private'>

    LiteralReader class >> on: aStream [
        <category: 'instance creation'>
        ^self new on: aStream
    ]

    on: aStream [
        <category: 'initialization'>
        input := aStream
    ]

    nextLiterals [
        "Answer an Array of the literals up to a closing bracket, or the end."
        <category: 'reading'>
        ^Array streamContents: [:literals |
            [self skipComments.
            input atEnd or: [(input peekFor: $)) or: [input peekFor: $]]]] whileFalse: [literals nextPut: self nextLiteral]]
    ]

    skipComments [
        <category: 'private'>
        [input skipSeparators; peekFor: $"] whileTrue: [input skipTo: $"]
    ]

    nextLiteral [
        <category: 'private'>
        | word |
        self isAtNumber ifTrue: [^Number readFrom: input].
        (input peekFor: $$) ifTrue: [^input next].
        input peek == $' ifTrue: [^String readFrom: input].
        (input peekFor: $() ifTrue: [^self nextLiterals].
        (input peekFor: $#) ifTrue: [^self nextAfterHash].
        word := self nextSymbol.
        ^#(nil true false) at: (#(#nil #true #false) indexOf: word) ifAbsent: [word]
    ]

    nextAfterHash [
        <category: 'private'>
        (input peekFor: $() ifTrue: [^self nextLiterals].
        (input peekFor: $[) ifTrue: [^self nextLiterals asByteArray].
        ^input peek == $' ifTrue: [(String readFrom: input) asSymbol] ifFalse: [self nextSymbol]
    ]

    nextSymbol [
        <category: 'private'>
        | first |
        first := input next ifNil: [^self error: 'Nothing follows #'].
        ^(String streamContents: [:word |
            word nextPut: first.
            [input atEnd not and: [first tokenish & input peek tokenish | (first isSpecial & input peek isSpecial)]]
                whileTrue: [word nextPut: input next]]) asSymbol
    ]

    isAtNumber [
        <category: 'private'>
        | origin answer |
        origin := input position.
        input peekFor: $-.
        answer := input atEnd not and: [input peek isDigit].
        input position: origin.
        ^answer
    ]
]
