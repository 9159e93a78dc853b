Object subclass: RxParser [
    | input groupCount |
    <comment: 'I turn a pattern into an expression, in RxBuilder''s sense. I know | ( ) (?: ) and the four
        lookarounds; * + ? {n,m} and their lazy forms; . [ ] [^ ] [[:alpha:]] :isLetter: :^isLetter: and \d \s \w; ^
        $ \A \Z \z \b \B \< and \>.'>
    <category: 'Regex'>

    RxParser class >> parse: pattern [
        <category: 'parsing'>
        ^self new parse: pattern
    ]

    RxParser class >> safelyParse: pattern [
        "Answer nil if pattern is malformed."
        <category: 'parsing'>
        ^[self parse: pattern] on: RegexSyntaxError do: [nil]
    ]

    RxParser class >> preferredMatcherClass [
        <category: 'parsing'>
        ^RxMatcher
    ]

    parse: pattern [
        <category: 'parsing'>
        | whole |
        input := pattern readStream.
        groupCount := 1.
        whole := self alternatives.
        input atEnd ifFalse: [input next. self fail: 'Unmatched )'].
        ^groupCount in: [:count |
            [:builder :next | builder groupCount: count; group: 1 around: whole then: next]]
    ]

    alternatives [
        <category: 'expressions'>
        | branches |
        branches := OrderedCollection with: self sequence.
        [input peekFor: $|] whileTrue: [branches add: self sequence].
        ^[:builder :next | builder alternatives: branches then: next]
    ]

    sequence [
        <category: 'expressions'>
        | pieces |
        pieces := OrderedCollection new.
        [input atEnd or: ['|)' includes: input peek]] whileFalse: [pieces add: (self repetitionOf: self atom)].
        ^[:builder :next | builder sequence: pieces then: next]
    ]

    repetitionOf: atom [
        <category: 'expressions'>
        | min max |
        (input peekFor: $*) ifTrue: [^self repeat: atom from: 0 to: nil].
        (input peekFor: $+) ifTrue: [^self repeat: atom from: 1 to: nil].
        (input peekFor: $?) ifTrue: [^self repeat: atom from: 0 to: 1].
        (input peekFor: ${) ifFalse: [^atom].
        min := max := self count.
        (input peekFor: $,) ifTrue: [max := self count].
        ((input peekFor: $}) and: [(min ifNil: [max]) notNil]) ifFalse: [self fail: 'Expected {n}, {n,}, {,m} or {n,m}'].
        min ifNil: [min := 0].
        (max notNil and: [max < min]) ifTrue: [self fail: 'The counts are in the wrong order'].
        ^self repeat: atom from: min to: max
    ]

    atom [
        <category: 'expressions'>
        | first |
        first := input next.
        first == $( ifTrue: [^self group].
        first == $[ ifTrue: [^self set].
        first == $\ ifTrue: [^self escape].
        first == $: ifTrue: [^self predicate].
        first == $. ifTrue: [^self read: [:each | true] negated: false].
        first == $^ ifTrue: [^self check: [:place | place atLineStart]].
        first == $$ ifTrue: [^self check: [:place | place atLineEnd]].
        ('*+?' includes: first) ifTrue: [self fail: 'Nothing to repeat'].
        ^self literal: first
    ]

    group [
        <category: 'expressions'>
        | number inner |
        (input peekFor: $?) ifTrue: [^(input peekFor: $:) ifTrue: [self restOfGroup] ifFalse: [self lookaround]].
        number := groupCount := groupCount + 1.
        inner := self restOfGroup.
        ^[:builder :next | builder group: number around: inner then: next]
    ]

    lookaround [
        <category: 'expressions'>
        | direction isNegated inner |
        direction := (input peekFor: $<) ifTrue: [-1] ifFalse: [1].
        isNegated := input peekFor: $!.
        (isNegated or: [input peekFor: $=]) ifFalse: [self fail: 'Expected :, =, !, <= or <! after (?'].
        inner := self restOfGroup.
        ^[:builder :next | builder look: direction for: inner negated: isNegated then: next]
    ]

    restOfGroup [
        <category: 'expressions'>
        | inner |
        inner := self alternatives.
        (input peekFor: $)) ifFalse: [self fail: 'Missing )'].
        ^inner
    ]

    escape [
        <category: 'expressions'>
        | letter |
        letter := input next ifNil: [self fail: 'Nothing follows \'].
        (self conditionEscaped: letter) ifNotNil: [:condition | ^self check: condition].
        (RxCharacterClass escaped: letter) ifNotNil: [:test | ^self read: test negated: false].
        ^self literal: (self unescape: letter)
    ]

    conditionEscaped: letter [
        <category: 'expressions'>
        letter == $A ifTrue: [^[:place | place atStart]].
        letter == $z ifTrue: [^[:place | place atEnd]].
        letter == $Z ifTrue: [^[:place | place atEndOfLastLine]].
        letter == $b ifTrue: [^[:place | place isAfterWord ~~ place isBeforeWord]].
        letter == $B ifTrue: [^[:place | place isAfterWord == place isBeforeWord]].
        letter == $< ifTrue: [^[:place | place isAfterWord not & place isBeforeWord]].
        letter == $> ifTrue: [^[:place | place isAfterWord & place isBeforeWord not]].
        ^nil
    ]

    predicate [
        "A colon that starts no :isSomething: stands for itself."
        <category: 'expressions'>
        | origin isNegated name |
        origin := input position.
        isNegated := input peekFor: $^.
        name := self nextWhile: [:each | each isLetter].
        (name size > 2 and: [(name beginsWith: 'is') and: [name third isUppercase and: [input peekFor: $:]]])
            ifTrue: [^self read: (self classNamed: name) negated: isNegated].
        input position: origin.
        ^self literal: $:
    ]

    set [
        <category: 'sets'>
        | isNegated tests |
        isNegated := input peekFor: $^.
        tests := OrderedCollection with: self setMember.
        [input peekFor: $]] whileFalse: [tests add: self setMember].
        ^self read: [:each | tests anySatisfy: [:test | test value: each]] negated: isNegated
    ]

    setMember [
        <category: 'sets'>
        | first last |
        first := self nextInSet.
        (first == $[ and: [input peekFor: $:]) ifTrue: [^self restOfNamedClass].
        first == $\ ifTrue: [
            first := self nextInSet.
            (RxCharacterClass escaped: first) ifNotNil: [:test | ^test].
            first := self unescape: first].
        last := self endOfRangeFrom: first.
        ^[:each | each isFrom: first to: last]
    ]

    endOfRangeFrom: first [
        <category: 'sets'>
        | last |
        (input peekFor: $-) ifFalse: [^first].
        input peek == $] ifTrue: [input back. ^first].
        last := self nextInSet.
        last == $\ ifTrue: [last := self unescape: self nextInSet].
        last < first ifTrue: [self fail: 'The range is in the wrong order'].
        ^last
    ]

    restOfNamedClass [
        <category: 'sets'>
        | name |
        name := input upTo: $:.
        (input peekFor: $]) ifFalse: [self fail: 'Missing :]'].
        ^self classNamed: name
    ]

    nextInSet [
        <category: 'sets'>
        ^input next ifNil: [self fail: 'Missing ]']
    ]

    literal: aCharacter [
        <category: 'private'>
        ^self read: [:each | each == aCharacter] negated: false
    ]

    read: test negated: isNegated [
        <category: 'private'>
        ^[:builder :next | builder read: test negated: isNegated then: next]
    ]

    check: condition [
        <category: 'private'>
        ^[:builder :next | builder check: condition then: next]
    ]

    repeat: atom from: min to: max [
        <category: 'private'>
        | isGreedy |
        isGreedy := (input peekFor: $?) not.
        ^[:builder :next | builder repeat: atom from: min to: max greedy: isGreedy then: next]
    ]

    count [
        <category: 'private'>
        ^(self nextWhile: [:each | each isFrom: $0 to: $9]) asUnsignedInteger
    ]

    nextWhile: aBlock [
        <category: 'private'>
        ^String streamContents: [:run |
            [input atEnd not and: [aBlock value: input peek]] whileTrue: [run nextPut: input next]]
    ]

    unescape: letter [
        <category: 'private'>
        (letter isFrom: $1 to: $9) ifTrue: [self fail: 'Back references are not supported'].
        ^Character value: (#(9 10 12 13 27) at: ('tnfre' indexOf: letter) ifAbsent: [^letter])
    ]

    classNamed: name [
        <category: 'private'>
        ^(RxCharacterClass named: name) ifNil: [self fail: 'Unknown class of characters: ' , name]
    ]

    fail: reason [
        <category: 'private'>
        ^RegexSyntaxError new
            position: input position;
            signal: reason , ', at ' , input position printString , ' in ' , input contents printString
    ]
]
