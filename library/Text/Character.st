Magnitude subclass: Character [
    <comment: 'I am a Unicode code point. There is one of me for each, so == compares characters. ASCII is
        classified here, and the rest by the runtime''s tables.'>
    <category: 'Text'>

    Character class >> value: code [
        <category: 'instance creation'>
        <primitive: 'character'>
        ^self error: 'Not a Unicode code point: ' , code printString
    ]

    Character class >> codePoint: code [
        <category: 'instance creation'>
        ^self value: code
    ]

    Character class >> digitValue: anInteger [
        "Answer $0 to $9, or $A to $Z for 10 to 35."
        <category: 'instance creation'>
        ^self value: anInteger + (anInteger < 10 ifTrue: [48] ifFalse: [55])
    ]

    Character class >> new [
        <category: 'instance creation'>
        ^self error: 'Characters are made by value:'
    ]

    Character class >> null [
        <category: 'named characters'>
        ^self value: 0
    ]

    Character class >> home [
        <category: 'named characters'>
        ^self value: 1
    ]

    Character class >> enter [
        <category: 'named characters'>
        ^self value: 3
    ]

    Character class >> end [
        <category: 'named characters'>
        ^self value: 4
    ]

    Character class >> insert [
        <category: 'named characters'>
        ^self value: 5
    ]

    Character class >> backspace [
        <category: 'named characters'>
        ^self value: 8
    ]

    Character class >> tab [
        <category: 'named characters'>
        ^self value: 9
    ]

    Character class >> lf [
        <category: 'named characters'>
        ^self value: 10
    ]

    Character class >> linefeed [
        <category: 'named characters'>
        ^self lf
    ]

    Character class >> nl [
        <category: 'named characters'>
        ^self lf
    ]

    Character class >> pageUp [
        <category: 'named characters'>
        ^self value: 11
    ]

    Character class >> newPage [
        <category: 'named characters'>
        ^self value: 12
    ]

    Character class >> pageDown [
        <category: 'named characters'>
        ^self value: 12
    ]

    Character class >> cr [
        <category: 'named characters'>
        ^self value: 13
    ]

    Character class >> escape [
        <category: 'named characters'>
        ^self value: 27
    ]

    Character class >> arrowLeft [
        <category: 'named characters'>
        ^self value: 28
    ]

    Character class >> arrowRight [
        <category: 'named characters'>
        ^self value: 29
    ]

    Character class >> arrowUp [
        <category: 'named characters'>
        ^self value: 30
    ]

    Character class >> arrowDown [
        <category: 'named characters'>
        ^self value: 31
    ]

    Character class >> space [
        <category: 'named characters'>
        ^self value: 32
    ]

    Character class >> delete [
        <category: 'named characters'>
        ^self value: 127
    ]

    Character class >> nbsp [
        <category: 'named characters'>
        ^self value: 160
    ]

    Character class >> euro [
        <category: 'named characters'>
        ^self value: 16r20AC
    ]

    Character class >> alphabet [
        <category: 'constants'>
        ^'abcdefghijklmnopqrstuvwxyz' copy
    ]

    Character class >> separators [
        <category: 'constants'>
        ^{self space. self cr. self tab. self lf. self newPage}
    ]

    Character class >> allByteCharacters [
        <category: 'constants'>
        ^(0 to: 255) collect: [:code | self value: code] as: String
    ]

    Character class >> allCharacters [
        <category: 'constants'>
        ^self allByteCharacters
    ]

    Character class >> specialCharacters [
        "Answer the characters that binary selectors are made of."
        <category: 'constants'>
        ^'+-/\*~<>=@,%|&?!'
    ]

    Character class >> generalCategories [
        <category: 'constants'>
        ^#(#Lu #Ll #Lt #Lm #Lo #Mn #Me #Mc #Nd #Nl #No #Zs #Zl #Zp #Cc #Cf #Cn #Co #Cs #Pd #Ps #Pe #Pc #Po
            #Sm #Sc #Sk #So #Pi #Pf)
    ]

    Character class >> maxVal [
        <category: 'accessing untypeable characters'>
        ^16r10FFFF
    ]

    codePoint [
        <category: 'accessing'>
        <primitive: 'codePoint'>
    ]

    asciiValue [
        <category: 'accessing'>
        ^self codePoint
    ]

    charCode [
        <category: 'accessing'>
        ^self codePoint
    ]

    leadingChar [
        <category: 'accessing'>
        ^0
    ]

    digitValue [
        "Answer 0 to 9 for a digit, 10 to 35 for an ASCII letter of either case, and otherwise -1."
        <category: 'accessing'>
        (self isFrom: $0 to: $9) ifTrue: [^self codePoint - 48].
        (self isFrom: $A to: $Z) ifTrue: [^self codePoint - 55].
        (self isFrom: $a to: $z) ifTrue: [^self codePoint - 87].
        ^self isAscii ifTrue: [-1] ifFalse: [self unicodeDigitValue]
    ]

    generalCategory [
        "Answer Unicode's abbreviation, such as #Lu."
        <category: 'accessing'>
        ^Character generalCategories at: self categoryIndex
    ]

    hexDigitValue [
        "Answer 0 to 15, or -1 if I am not a hexadecimal digit."
        <category: 'accessing'>
        ^(self isAscii and: [self digitValue < 16]) ifTrue: [self digitValue] ifFalse: [-1]
    ]

    characterSet [
        "Answer the class that classifies me."
        <category: 'accessing'>
        ^Unicode
    ]

    = anObject [
        <category: 'comparing'>
        <often>
        ^self == anObject
    ]

    hash [
        <category: 'comparing'>
        ^self codePoint
    ]

    < other [
        <category: 'comparing'>
        ^self codePoint < other asCodeToCompare
    ]

    > other [
        <category: 'comparing'>
        ^self codePoint > other asCodeToCompare
    ]

    <= other [
        <category: 'comparing'>
        ^self codePoint <= other asCodeToCompare
    ]

    >= other [
        <category: 'comparing'>
        ^self codePoint >= other asCodeToCompare
    ]

    sameAs: aCharacter [
        <category: 'comparing'>
        ^self asLowercase == aCharacter asLowercase
    ]

    isCharacter [
        <category: 'testing'>
        ^true
    ]

    isAscii [
        <category: 'testing'>
        ^self codePoint < 128
    ]

    isOctetCharacter [
        <category: 'testing'>
        ^self codePoint < 256
    ]

    isDigit [
        <category: 'testing'>
        ^self isAscii ifTrue: [self isFrom: $0 to: $9] ifFalse: [self unicodeDigitValue >= 0]
    ]

    isLetter [
        <category: 'testing'>
        ^self isAscii ifTrue: [self isAsciiLetter] ifFalse: [self categoryIndex <= 5]
    ]

    isAlphaNumeric [
        <category: 'testing'>
        ^self isLetter or: [self isDigit]
    ]

    isUppercase [
        <category: 'testing'>
        ^self isAscii ifTrue: [self isFrom: $A to: $Z] ifFalse: [self generalCategory == #Lu]
    ]

    isLowercase [
        <category: 'testing'>
        ^self isAscii ifTrue: [self isFrom: $a to: $z] ifFalse: [self generalCategory == #Ll]
    ]

    isVowel [
        <category: 'testing'>
        ^'aeiouAEIOU' includes: self
    ]

    isSeparator [
        <category: 'testing'>
        | code |
        code := self codePoint.
        ^code = 32 or: [code <= 13 and: [code >= 9 and: [code ~= 11]]]
    ]

    isSpecial [
        <category: 'testing'>
        ^Character specialCharacters includes: self
    ]

    isControl [
        <category: 'testing'>
        ^self codePoint < 32 or: [self codePoint between: 127 and: 159]
    ]

    isPunctuation [
        <category: 'testing'>
        ^self generalCategory first == $P
    ]

    isOpenPunctuation [
        <category: 'testing'>
        ^self generalCategory == #Ps
    ]

    isClosePunctuation [
        <category: 'testing'>
        ^self generalCategory == #Pe
    ]

    isConnectorPunctuation [
        <category: 'testing'>
        ^self generalCategory == #Pc
    ]

    isDashPunctuation [
        <category: 'testing'>
        ^self generalCategory == #Pd
    ]

    isOtherPunctuation [
        <category: 'testing'>
        ^self generalCategory == #Po
    ]

    isInitialQuote [
        <category: 'testing'>
        ^self generalCategory == #Pi
    ]

    isFinalQuote [
        <category: 'testing'>
        ^self generalCategory == #Pf
    ]

    isCasedLetter [
        <category: 'testing'>
        ^#(#Lu #Ll #Lt) includes: self generalCategory
    ]

    isTitlecaseLetter [
        <category: 'testing'>
        ^self generalCategory == #Lt
    ]

    isModifierLetter [
        <category: 'testing'>
        ^self generalCategory == #Lm
    ]

    isOtherLetter [
        <category: 'testing'>
        ^self generalCategory == #Lo
    ]

    isNonspacingMark [
        <category: 'testing'>
        ^self generalCategory == #Mn
    ]

    isSpacingCombiningMark [
        <category: 'testing'>
        ^self generalCategory == #Mc
    ]

    isEnclosingMark [
        <category: 'testing'>
        ^self generalCategory == #Me
    ]

    isLetterNumber [
        <category: 'testing'>
        ^self generalCategory == #Nl
    ]

    isOtherNumber [
        <category: 'testing'>
        ^self generalCategory == #No
    ]

    isModifierSymbol [
        <category: 'testing'>
        ^self generalCategory == #Sk
    ]

    isOtherSymbol [
        <category: 'testing'>
        ^self generalCategory == #So
    ]

    isSurrogateOther [
        <category: 'testing'>
        ^self generalCategory == #Cs
    ]

    isSpaceSeparator [
        <category: 'testing'>
        ^self generalCategory == #Zs
    ]

    isLineSeparator [
        <category: 'testing'>
        ^self generalCategory == #Zl
    ]

    isParagraphSeparator [
        <category: 'testing'>
        ^self generalCategory == #Zp
    ]

    isMathSymbol [
        <category: 'testing'>
        ^self generalCategory == #Sm
    ]

    isCurrencySymbol [
        <category: 'testing'>
        ^self generalCategory == #Sc
    ]

    isDecimalDigit [
        <category: 'testing'>
        ^self isDigit
    ]

    isSafeForHTTP [
        <category: 'testing'>
        ^self isAsciiAlphaNumeric or: ['.-_' includes: self]
    ]

    tokenish [
        "Answer whether I can be part of an identifier or a keyword."
        <category: 'testing'>
        ^self isAlphaNumeric or: [self == $_ or: [self == $:]]
    ]

    isControlOther [
        <category: 'testing'>
        ^self generalCategory == #Cc
    ]

    isFormatOther [
        <category: 'testing'>
        ^self generalCategory == #Cf
    ]

    isPrivateOther [
        <category: 'testing'>
        ^self generalCategory == #Co
    ]

    isLetterModifier [
        <category: 'testing'>
        ^self isModifierLetter
    ]

    asCharacter [
        <category: 'converting'>
        ^self
    ]

    asInteger [
        <category: 'converting'>
        ^self codePoint
    ]

    asUnicode [
        <category: 'converting'>
        ^self codePoint
    ]

    asString [
        <category: 'converting'>
        ^String with: self
    ]

    asSymbol [
        <category: 'converting'>
        ^self asString asSymbol
    ]

    asUppercase [
        <category: 'converting'>
        self isAscii ifFalse: [^self unicodeUppercase].
        ^(self isFrom: $a to: $z) ifTrue: [Character value: self codePoint - 32] ifFalse: [self]
    ]

    asLowercase [
        <category: 'converting'>
        self isAscii ifFalse: [^self unicodeLowercase].
        ^(self isFrom: $A to: $Z) ifTrue: [Character value: self codePoint + 32] ifFalse: [self]
    ]

    uppercase [
        <category: 'converting'>
        ^self asUppercase
    ]

    lowercase [
        <category: 'converting'>
        ^self asLowercase
    ]

    to: last [
        "Answer an Array of the characters from me to last."
        <category: 'converting'>
        ^(self codePoint to: last codePoint) collect: [:code | Character value: code]
    ]

    join: pieces [
        <category: 'converting'>
        ^self asString join: pieces
    ]

    printOn: aStream [
        <category: 'printing'>
        self isVisible ifTrue: [^aStream nextPut: $$; nextPut: self].
        aStream nextPutAll: 'Character '.
        self constantName
            ifNil: [aStream nextPutAll: 'value: '; print: self codePoint]
            ifNotNil: [:name | aStream nextPutAll: name]
    ]

    storeOn: aStream [
        <category: 'printing'>
        (self isVisible or: [self constantName notNil])
            ifTrue: [self printOn: aStream]
            ifFalse: [aStream nextPut: $(; print: self; nextPut: $)]
    ]

    displayString [
        <category: 'printing'>
        ^self asString
    ]

    hex [
        <category: 'printing'>
        ^self codePoint hex
    ]

    printStringHex [
        <category: 'printing'>
        ^self codePoint printStringHex
    ]

    isFrom: first to: last [
        <category: 'private'>
        ^self codePoint >= first codePoint and: [self codePoint <= last codePoint]
    ]

    isAsciiLetter [
        <category: 'private'>
        ^(self isFrom: $a to: $z) or: [self isFrom: $A to: $Z]
    ]

    isAsciiAlphaNumeric [
        <category: 'private'>
        ^self isAsciiLetter or: [self isFrom: $0 to: $9]
    ]

    isVisible [
        <category: 'private'>
        ^self codePoint > 32 and: [self codePoint ~= 127]
    ]

    constantName [
        "Answer the message that makes me, if I am not visible, or nil if there is none."
        <category: 'private'>
        self codePoint = 127 ifTrue: [^'delete'].
        ^#('null' 'home' nil 'enter' 'end' 'insert' nil nil 'backspace' 'tab' 'lf' 'pageUp' 'newPage' 'cr'
            nil nil nil nil nil nil nil nil nil nil nil nil nil 'escape' 'arrowLeft' 'arrowRight' 'arrowUp'
            'arrowDown' 'space') at: self codePoint + 1
    ]

    categoryIndex [
        <category: 'private'>
        <seldom>
        <runtime: 'character_category' answers: #(SmallInteger)>
    ]

    unicodeDigitValue [
        <category: 'private'>
        <seldom>
        <runtime: 'character_digit' answers: #(SmallInteger)>
    ]

    unicodeUppercase [
        <category: 'private'>
        <seldom>
        <runtime: 'character_uppercase' answers: #(Character)>
    ]

    unicodeLowercase [
        <category: 'private'>
        <seldom>
        <runtime: 'character_lowercase' answers: #(Character)>
    ]

    asCodeToCompare [
        <category: 'private'>
        ^self codePoint
    ]
]
