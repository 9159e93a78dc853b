Object subclass: RxBuilder [
    | ignoresCase step stateCount groupCount |
    <comment: 'I build an automaton from its end to its start. An expression is a block that takes me and the state
        that follows it, and answers its own first state.'>
    <category: 'Regex-Private'>

    RxBuilder class >> ignoringCase: aBoolean [
        <category: 'instance creation'>
        ^self new ignoringCase: aBoolean
    ]

    RxBuilder class >> maxStateCount [
        <category: 'constants'>
        ^100000
    ]

    ignoringCase: aBoolean [
        <category: 'initialization'>
        ignoresCase := aBoolean.
        step := 1.
        stateCount := groupCount := 0
    ]

    stateCount [
        <category: 'accessing'>
        ^stateCount
    ]

    groupCount [
        <category: 'accessing'>
        ^groupCount
    ]

    groupCount: anInteger [
        <category: 'accessing'>
        groupCount := anInteger
    ]

    acceptance [
        <category: 'building'>
        ^self state: [:simulation :mark | simulation accept: mark]
    ]

    read: test negated: isNegated then: next [
        <category: 'building'>
        | accepts |
        accepts := ignoresCase
            ifTrue: [[:each | (test value: each) or: [(test value: each asLowercase) or: [test value: each asUppercase]]]]
            ifFalse: [test].
        ^RxReadingState new
            number: self nextNumber
            test: (isNegated ifTrue: [[:each | (accepts value: each) not]] ifFalse: [accepts])
            next: next
    ]

    sequence: expressions then: next [
        <category: 'building'>
        ^(step > 0 ifTrue: [expressions reversed] ifFalse: [expressions])
            inject: next
            into: [:rest :each | each value: self value: rest]
    ]

    alternatives: expressions then: next [
        <category: 'building'>
        ^(expressions collect: [:each | each value: self value: next]) reduceRight: [:first :rest | self try: first else: rest]
    ]

    group: number around: expression then: next [
        <category: 'building'>
        ^self mark: number * step then: (expression value: self value: (self mark: number negated * step then: next))
    ]

    repeat: expression from: min to: max greedy: isGreedy then: next [
        "max is nil if there is no limit."
        <category: 'building'>
        | start |
        max ifNil: [^self repeat: expression atLeast: min greedy: isGreedy then: next].
        start := next.
        max - min timesRepeat: [
            | body |
            body := expression value: self value: start.
            start := isGreedy ifTrue: [self try: body else: next] ifFalse: [self try: next else: body]].
        ^self repeat: expression times: min then: start
    ]

    check: condition then: next [
        <category: 'building'>
        ^self state: [:simulation :mark |
            (simulation isProbing or: [condition value: simulation]) ifTrue: [simulation goTo: next after: mark]]
    ]

    look: direction for: expression negated: isNegated then: next [
        <category: 'building'>
        | outer start |
        outer := step.
        step := direction.
        start := expression value: self value: self acceptance.
        step := outer.
        ^self state: [:simulation :mark |
            | found |
            found := simulation isProbing ifFalse: [simulation lookFor: start step: direction after: mark].
            (simulation isProbing or: [found isNil == isNegated]) ifTrue: [simulation goTo: next after: (found ifNil: [mark])]]
    ]

    repeat: expression atLeast: min greedy: isGreedy then: next [
        <category: 'private'>
        | loop body |
        loop := self state: [:simulation :mark |
            simulation
                goTo: (isGreedy ifTrue: [next] ifFalse: [body]) after: mark;
                goTo: (isGreedy ifTrue: [body] ifFalse: [next]) after: mark].
        body := expression value: self value: loop.
        ^min = 0 ifTrue: [loop] ifFalse: [self repeat: expression times: min - 1 then: body]
    ]

    repeat: expression times: count then: next [
        "An empty expression makes no state, so the limit on states would not end a huge count."
        <category: 'private'>
        | start |
        start := next.
        count timesRepeat: [
            | rest |
            rest := start.
            start := expression value: self value: rest.
            start == rest ifTrue: [^start]].
        ^start
    ]

    try: preferred else: other [
        <category: 'private'>
        ^self state: [:simulation :mark | simulation goTo: other after: mark; goTo: preferred after: mark]
    ]

    mark: label then: next [
        <category: 'private'>
        ^self state: [:simulation :mark |
            simulation goTo: next after: (RxMark label: label position: simulation position after: mark)]
    ]

    state: action [
        <category: 'private'>
        ^RxState new number: self nextNumber action: action
    ]

    nextNumber [
        <category: 'private'>
        stateCount < self class maxStateCount ifFalse: [
            RegexCompilationError signal: 'The expression needs over ' , self class maxStateCount printString , ' states'].
        ^stateCount := stateCount + 1
    ]
]
