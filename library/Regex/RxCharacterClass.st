Object subclass: RxCharacterClass [
    <comment: 'I know the named classes of characters. Each lookup answers a block that tests a Character, or nil.'>
    <category: 'Regex-Private'>

    RxCharacterClass class >> isInWords: aCharacter [
        <category: 'testing'>
        ^aCharacter isAlphaNumeric or: [aCharacter == $_]
    ]

    RxCharacterClass class >> escaped: letter [
        "As in \d, or \D for its complement."
        <category: 'lookup'>
        letter == $d ifTrue: [^[:each | each isDigit]].
        letter == $s ifTrue: [^[:each | each isSeparator]].
        letter == $w ifTrue: [^[:each | self isInWords: each]].
        ('DSW' includes: letter) ifFalse: [^nil].
        ^(self escaped: letter asLowercase) in: [:test | [:each | (test value: each) not]]
    ]

    RxCharacterClass class >> named: name [
        "As in [[:alpha:]], or :isLetter: outside brackets."
        <category: 'lookup'>
        ^({#('alnum' 'isAlphaNumeric') -> [:each | each isAlphaNumeric].
            #('alpha' 'isLetter' 'isAlphabetic') -> [:each | each isLetter].
            #('blank') -> [:each | each == Character space or: [each == Character tab]].
            #('cntrl' 'isControl') -> [:each | each isControl].
            #('digit' 'isDigit') -> [:each | each isDigit].
            #('graph') -> [:each | each isControl not and: [each isSeparator not]].
            #('lower' 'isLowercase') -> [:each | each isLowercase].
            #('print') -> [:each | each isControl not].
            #('punct') -> [:each | 'PS' includes: each generalCategory first].
            #('isPunctuation') -> [:each | each isPunctuation].
            #('space' 'isSeparator') -> [:each | each isSeparator].
            #('isSpecial') -> [:each | each isSpecial].
            #('upper' 'isUppercase') -> [:each | each isUppercase].
            #('isVowel') -> [:each | each isVowel].
            #('xdigit') -> [:each | each isAscii and: [each digitValue between: 0 and: 15]]}
                detect: [:entry | entry key includes: name]
                ifNone: [^nil]) value
    ]
]
