String extend [
    includes: anObject [
        "A few characters, such as a set of delimiters, are quicker to look through than to hand to the runtime."
        <category: 'testing'>
        self size > 8 ifTrue: [^(self indexOf: anObject startingAt: 1) > 0].
        1 to: self size do: [:index | (self at: index) == anObject ifTrue: [^true]].
        ^false
    ]

    indexOf: anObject startingAt: start [
        <category: 'searching'>
        <runtime: 'string_find_character' answers: #(SmallInteger)>
        ^super indexOf: anObject startingAt: start
    ]

    indexOfSubCollection: sequence startingAt: start [
        <category: 'searching'>
        <runtime: 'string_find' answers: #(SmallInteger)>
        ^super indexOfSubCollection: sequence startingAt: start
    ]

    findString: aString [
        <category: 'searching'>
        ^self indexOfSubCollection: aString startingAt: 1
    ]

    findString: aString startingAt: start [
        <category: 'searching'>
        ^self indexOfSubCollection: aString startingAt: start
    ]

    findString: aString startingAt: start caseSensitive: caseMatters [
        <category: 'searching'>
        ^caseMatters
            ifTrue: [self findString: aString startingAt: start]
            ifFalse: [self asLowercase findString: aString asLowercase startingAt: start]
    ]

    findLastOccurrenceOfString: aString startingAt: start [
        <category: 'searching'>
        aString isEmpty ifTrue: [^0].
        self size - aString size + 1 to: start by: -1 do: [:index | (self has: aString at: index) ifTrue: [^index]].
        ^0
    ]

    allRangesOfSubstring: aString [
        "Answer an Interval for each occurrence, even if they overlap."
        <category: 'searching'>
        | ranges index |
        ranges := OrderedCollection new.
        index := 0.
        [(index := self findString: aString startingAt: index + 1) = 0]
            whileFalse: [ranges add: (index to: index + aString size - 1)].
        ^ranges asArray
    ]

    findAnySubstring: strings startingAt: start [
        "Answer where the first of the strings or characters occurs, or one past my end. An empty one occurs nowhere."
        <category: 'searching'>
        ^strings inject: self size + 1 into: [:first :each | | index |
            index := self findString: each asString startingAt: start.
            index = 0 ifTrue: [first] ifFalse: [first min: index]]
    ]

    findDelimiters: delimiters startingAt: start [
        "Answer the index of the next delimiter, or one past my end."
        <category: 'searching'>
        ^self indexOrEndFrom: start where: [:each | delimiters includes: each]
    ]

    skipDelimiters: delimiters startingAt: start [
        "Answer the index of the next character that is not a delimiter, or one past my end."
        <category: 'searching'>
        ^self indexOrEndFrom: start where: [:each | (delimiters includes: each) not]
    ]

    indexOfFirstUppercaseCharacter [
        <category: 'searching'>
        ^self findFirst: [:each | each isUppercase]
    ]

    lastSpacePosition [
        <category: 'searching'>
        ^self lastIndexOf: Character space
    ]

    findClosing: closing startingAt: start [
        "Answer the index of the bracket that closes the one at start, or 0."
        <category: 'searching'>
        | depth |
        depth := 1.
        ^self
            findFirst: [:each |
                each == closing
                    ifTrue: [depth := depth - 1]
                    ifFalse: [each == (self at: start) ifTrue: [depth := depth + 1]].
                depth = 0]
            startingAt: start + 1
    ]

    includesSubstring: aString [
        <category: 'testing'>
        ^aString isEmpty or: [(self findString: aString) > 0]
    ]

    includesSubString: aString [
        <category: 'testing'>
        ^self includesSubstring: aString
    ]

    includesSubstring: aString at: index [
        <category: 'testing'>
        ^self has: aString at: index
    ]

    includesSubstring: aString caseSensitive: caseMatters [
        "Unlike includesSubstring:, this finds no empty String. Programs count on both."
        <category: 'testing'>
        ^(self findString: aString startingAt: 1 caseSensitive: caseMatters) > 0
    ]

    beginsWith: prefix caseSensitive: caseMatters [
        <category: 'testing'>
        ^caseMatters ifTrue: [self beginsWith: prefix] ifFalse: [self asLowercase beginsWith: prefix asLowercase]
    ]

    endsWith: suffix caseSensitive: caseMatters [
        <category: 'testing'>
        ^caseMatters ifTrue: [self endsWith: suffix] ifFalse: [self asLowercase endsWith: suffix asLowercase]
    ]

    startsWith: prefix [
        <category: 'testing'>
        ^self beginsWith: prefix
    ]

    match: text [
        "Answer whether text fits me as a pattern, ignoring case. * stands for any characters and # for any one."
        <category: 'testing'>
        ^self asLowercase matchExactCase: text asLowercase
    ]

    matchExactCase: text [
        "After a mismatch it is enough to let the latest * take one more character."
        <category: 'private'>
        | here there star resume |
        here := there := 1.
        star := resume := 0.
        [there <= text size] whileTrue: [
            | wanted |
            wanted := self at: here ifAbsent: [nil].
            wanted == $*
                ifTrue: [star := here. resume := there]
                ifFalse: [
                    (wanted == $# or: [wanted == (text at: there)])
                        ifTrue: [there := there + 1]
                        ifFalse: [
                            star = 0 ifTrue: [^false].
                            here := star.
                            there := resume := resume + 1]].
            here := here + 1].
        ^(self indexOrEndFrom: here where: [:each | each ~~ $*]) > self size
    ]

    has: sequence at: index [
        <category: 'private'>
        <runtime: 'string_has_at' answers: #(Boolean)>
        ^super has: sequence at: index
    ]

    indexOrEndFrom: start where: aBlock [
        <category: 'private'>
        start to: self size do: [:index | (aBlock value: (self at: index)) ifTrue: [^index]].
        ^self size + 1
    ]
]
