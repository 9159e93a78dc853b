ArrayedCollection subclass: Text [
    | string runs |
    <comment: 'I am a String whose characters have attributes, such as a TextEmphasis. runs has an Array of them for
        each character. Comparison ignores them.'>
    <category: 'StyledText'>

    Text class >> new: size [
        <category: 'instance creation'>
        ^self fromString: (String new: size)
    ]

    Text class >> fromString: aString [
        <category: 'instance creation'>
        ^self string: aString attributes: #()
    ]

    Text class >> string: aString attribute: anAttribute [
        <category: 'instance creation'>
        ^self string: aString attributes: {anAttribute}
    ]

    Text class >> string: aString attributes: attributes [
        <category: 'instance creation'>
        ^self string: aString runs: (Array new: aString size withAll: attributes asArray)
    ]

    Text class >> string: aString runs: anArray [
        <category: 'instance creation'>
        ^self basicNew setString: aString asString copy setRuns: anArray
    ]

    setString: aString setRuns: anArray [
        <category: 'initialization'>
        string := aString.
        runs := anArray
    ]

    string [
        <category: 'accessing'>
        ^string
    ]

    runs [
        <category: 'accessing'>
        ^runs
    ]

    size [
        <category: 'accessing'>
        ^string size
    ]

    at: index [
        <category: 'accessing'>
        ^string at: index
    ]

    at: index put: aCharacter [
        <category: 'accessing'>
        ^string at: index put: aCharacter
    ]

    replaceFrom: start to: stop with: replacement startingAt: replacementStart [
        <category: 'changing'>
        string replaceFrom: start to: stop with: replacement startingAt: replacementStart.
        replacement isText ifTrue: [runs replaceFrom: start to: stop with: replacement runs startingAt: replacementStart]
    ]

    append: aStringOrText [
        <category: 'changing'>
        runs := runs , aStringOrText asText runs.
        string := string , aStringOrText asString
    ]

    prepend: aStringOrText [
        <category: 'changing'>
        runs := aStringOrText asText runs , runs.
        string := aStringOrText asString , string
    ]

    attributesAt: index [
        <category: 'attributes'>
        ^runs at: index
    ]

    addAttribute: anAttribute [
        <category: 'attributes'>
        self addAttribute: anAttribute from: 1 to: self size
    ]

    addAttribute: anAttribute from: start to: stop [
        <category: 'attributes'>
        start to: stop do: [:index |
            | kept |
            kept := (runs at: index) reject: [:each | self does: anAttribute displace: each].
            runs at: index put: (kept copyWith: anAttribute)]
    ]

    removeAttribute: anAttribute from: start to: stop [
        <category: 'attributes'>
        start to: stop do: [:index | runs at: index put: ((runs at: index) copyWithout: anAttribute)]
    ]

    allBold [
        <category: 'attributes'>
        self addAttribute: TextEmphasis bold
    ]

    makeAllColor: aColor [
        <category: 'attributes'>
        self addAttribute: (TextColor color: aColor)
    ]

    makeBoldFrom: start to: stop [
        <category: 'attributes'>
        self addAttribute: TextEmphasis bold from: start to: stop
    ]

    = other [
        <category: 'comparing'>
        ^(other isText or: [other isString]) and: [string = other string]
    ]

    hash [
        <category: 'comparing'>
        ^string hash
    ]

    isText [
        <category: 'testing'>
        ^true
    ]

    postCopy [
        <category: 'copying'>
        string := string copy.
        runs := runs copy
    ]

    asString [
        <category: 'converting'>
        ^string
    ]

    asText [
        <category: 'converting'>
        ^self
    ]

    printOn: aStream [
        <category: 'printing'>
        aStream nextPutAll: 'a Text for '; print: string
    ]

    includesSubstring: aString [
        <category: 'searching'>
        ^string includesSubstring: aString asString
    ]

    findString: aString startingAt: start [
        <category: 'searching'>
        ^string findString: aString asString startingAt: start
    ]

    lines [
        <category: 'searching'>
        ^string lines
    ]

    lineCount [
        <category: 'searching'>
        ^string lineCount
    ]

    does: anAttribute displace: other [
        "A character has one colour."
        <category: 'private'>
        ^anAttribute = other or: [(anAttribute isKindOf: TextColor) and: [other isKindOf: TextColor]]
    ]
]
