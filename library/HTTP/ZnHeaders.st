Object subclass: ZnHeaders [
    | fields |
    <comment: 'I am the header fields of a message, in order. Names ignore case. I refuse a name or value that could
        pass for more than one field.'>
    <category: 'HTTP'>

    ZnHeaders class >> isToken: aString [
        <category: 'testing'>
        ^aString notEmpty and: [
            aString allSatisfy: [:each | each codePoint < 128 and: [each isAlphaNumeric or: ['!#$%&''*+-.^_`|~' includes: each]]]]
    ]

    ZnHeaders class >> isValue: aString [
        <category: 'testing'>
        ^aString allSatisfy: [:each | each == Character tab or: [each codePoint >= 32 and: [each codePoint ~= 127]]]
    ]

    initialize [
        <category: 'initialization'>
        fields := OrderedCollection new
    ]

    at: name [
        <category: 'accessing'>
        ^self at: name ifAbsent: [KeyNotFound signalFor: name]
    ]

    at: name ifAbsent: aBlock [
        "The values of a repeated field are joined by commas."
        <category: 'accessing'>
        | joined |
        self keysAndValuesDo: [:key :value |
            (key sameAs: name) ifTrue: [joined := joined ifNil: [value] ifNotNil: [joined , ', ' , value]]].
        ^joined ifNil: [aBlock value]
    ]

    at: name put: aString [
        <category: 'accessing'>
        ^self removeKey: name; at: name add: aString
    ]

    at: name add: aString [
        <category: 'accessing'>
        ((ZnHeaders isToken: name) and: [ZnHeaders isValue: aString])
            ifFalse: [^self error: name printString , ': ' , aString printString , ' cannot be a header field'].
        fields add: name copy -> aString copy.
        ^aString
    ]

    removeKey: name [
        <category: 'accessing'>
        fields := fields reject: [:each | each key sameAs: name]
    ]

    includesKey: name [
        <category: 'testing'>
        ^(self at: name ifAbsent: [nil]) notNil
    ]

    at: name includesToken: aString [
        <category: 'testing'>
        ^((self at: name ifAbsent: [^false]) substrings: ',') anySatisfy: [:each | each trimBoth sameAs: aString]
    ]

    keysAndValuesDo: aBlock [
        <category: 'enumerating'>
        fields do: [:each | aBlock value: each key value: each value]
    ]
]
