Object subclass: Unicode [
    <comment: 'I answer the questions that older code asks of me and not of a Character.'>
    <category: 'Text'>

    Unicode class >> value: code [
        <category: 'instance creation'>
        ^Character value: code
    ]

    Unicode class >> isLetter: aCharacter [
        <category: 'testing'>
        ^aCharacter isLetter
    ]

    Unicode class >> isDigit: aCharacter [
        <category: 'testing'>
        ^aCharacter isDigit
    ]

    Unicode class >> isAlphaNumeric: aCharacter [
        <category: 'testing'>
        ^aCharacter isAlphaNumeric
    ]

    Unicode class >> isUppercase: aCharacter [
        <category: 'testing'>
        ^aCharacter isUppercase
    ]

    Unicode class >> isLowercase: aCharacter [
        <category: 'testing'>
        ^aCharacter isLowercase
    ]

    Unicode class >> toUppercase: aCharacter [
        <category: 'converting'>
        ^aCharacter asUppercase
    ]

    Unicode class >> toLowercase: aCharacter [
        <category: 'converting'>
        ^aCharacter asLowercase
    ]

    Unicode class >> digitValueOf: aCharacter [
        <category: 'converting'>
        ^aCharacter digitValue
    ]
]
