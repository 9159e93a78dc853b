String extend [
    format: values [
        "Replace each {index} or {key} by the text of that value. A backslash protects the next character."
        <category: 'formatting'>
        | input |
        input := self readStream.
        ^String streamContents: [:output |
            input do: [:each |
                each == ${
                    ifTrue: [output nextPutAll: ((input upTo: $}) formatValueIn: values) asString]
                    ifFalse: [output nextPut: ((each == $\ and: [input atEnd not]) ifTrue: [input next] ifFalse: [each])]]]
    ]

    expandMacros [
        <category: 'formatting'>
        ^self expandMacrosWithArguments: #()
    ]

    expandMacrosWith: a [
        <category: 'formatting'>
        ^self expandMacrosWithArguments: {a}
    ]

    expandMacrosWith: a with: b [
        <category: 'formatting'>
        ^self expandMacrosWithArguments: {a. b}
    ]

    expandMacrosWith: a with: b with: c [
        <category: 'formatting'>
        ^self expandMacrosWithArguments: {a. b. c}
    ]

    expandMacrosWith: a with: b with: c with: d [
        <category: 'formatting'>
        ^self expandMacrosWithArguments: {a. b. c. d}
    ]

    expandMacrosWithArguments: arguments [
        "Replace <1s> by an argument, <1p> by its printString, <1?yes:no> by a choice, and <n>, <l>, <r> and <t>
        by white space. A % protects the next character."
        <category: 'formatting'>
        | input |
        input := self readStream.
        ^String streamContents: [:output |
            input do: [:each |
                each == $<
                    ifTrue: [output nextPutAll: ((input upTo: $>) macroValueWith: arguments)]
                    ifFalse: [output nextPut: ((each == $% and: [input atEnd not]) ifTrue: [input next] ifFalse: [each])]]]
    ]

    padLeftTo: width [
        <category: 'padding'>
        ^self padLeftTo: width with: Character space
    ]

    padRightTo: width [
        <category: 'padding'>
        ^self padRightTo: width with: Character space
    ]

    padLeftTo: width with: aCharacter [
        <category: 'padding'>
        ^(String new: (width - self size max: 0) withAll: aCharacter) , self
    ]

    padRightTo: width with: aCharacter [
        <category: 'padding'>
        ^self , (String new: (width - self size max: 0) withAll: aCharacter)
    ]

    padded: side to: width with: aCharacter [
        "side is #left, #right or #center."
        <category: 'padding'>
        side == #left ifTrue: [^self padLeftTo: width with: aCharacter].
        side == #center ifFalse: [^self padRightTo: width with: aCharacter].
        ^(self padLeftTo: width + self size // 2 with: aCharacter) padRightTo: width with: aCharacter
    ]

    surroundedBy: aString [
        <category: 'padding'>
        ^aString , self , aString
    ]

    surroundedBySingleQuotes [
        <category: 'padding'>
        ^self surroundedBy: ''''
    ]

    asComment [
        <category: 'padding'>
        ^(self copyReplaceAll: '"' with: '""') surroundedBy: '"'
    ]

    truncateTo: width [
        <category: 'shortening'>
        ^self size <= width ifTrue: [self] ifFalse: [self first: width]
    ]

    truncateWithElipsisTo: width [
        <category: 'shortening'>
        ^self size <= width ifTrue: [self] ifFalse: [(self first: width - 3) , '...']
    ]

    contractTo: width [
        "Answer my start and end around an ellipsis, if I am longer than width."
        <category: 'shortening'>
        | head |
        (self size <= width or: [width < 5]) ifTrue: [^self truncateTo: width].
        head := width - 2 // 2.
        ^(self first: head) , '...' , (self last: width - head - 3)
    ]

    article [
        <category: 'English'>
        ^(self notEmpty and: [self first isVowel]) ifTrue: ['an'] ifFalse: ['a']
    ]

    asPluralBasedOn: aNumberOrCollection [
        <category: 'English'>
        | count |
        count := aNumberOrCollection isCollection ifTrue: [aNumberOrCollection size] ifFalse: [aNumberOrCollection].
        ^count = 1 ifTrue: [self] ifFalse: [self , 's']
    ]

    formatValueIn: values [
        <category: 'private'>
        ^values at: (self trimBoth isAllDigits ifTrue: [self asUnsignedInteger] ifFalse: [self])
    ]

    macroValueWith: arguments [
        <category: 'private'>
        | rest argument |
        rest := self trimLeft: [:each | each isDigit].
        (rest sameAs: 't') ifTrue: [^String tab].
        (rest sameAs: 'r') ifTrue: [^String cr].
        ((rest sameAs: 'n') or: [rest sameAs: 'l']) ifTrue: [^String lf].
        argument := arguments at: (self initialIntegerOrNil ifNil: [1]).
        (rest sameAs: 's') ifTrue: [^argument asString].
        (rest sameAs: 'p') ifTrue: [^argument printString].
        (rest beginsWith: '?') ifFalse: [^self error: 'Unknown macro: <' , self , '>'].
        ^argument ifTrue: [rest allButFirst copyUpTo: $:] ifFalse: [rest copyAfter: $:]
    ]
]
