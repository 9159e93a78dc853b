"Closures that outlive their makers: a recogniser of arithmetic, built from parser combinators.
 A parser is a block from a position to the position after its match, or to 0."
Object subclass: Grammar [
    | text numbers |
    satisfying: test [ ^[:at | (at <= text size and: [test value: (text at: at)]) ifTrue: [at + 1] ifFalse: [0]] ]
    literal: character [ ^self satisfying: [:each | each = character] ]
    first: a then: b [ ^[:at | | next | next := a value: at. next = 0 ifTrue: [0] ifFalse: [b value: next]] ]
    either: a or: b [ ^[:at | | next | next := a value: at. next = 0 ifTrue: [b value: at] ifFalse: [next]] ]
    many: parser [
        ^[:start | | at next |
            at := start.
            [(next := parser value: at) = 0] whileFalse: [at := next].
            at]
    ]
    list: item separatedBy: separator [ ^self first: item then: (self many: (self first: separator then: item)) ]
    expression [
        | digit number group term expression |
        digit := self satisfying: [:each | each between: $0 and: $9].
        number := self first: (self first: digit then: (self many: digit)) then: [:at | numbers := numbers + 1. at].
        group := self first: (self literal: $() then: (self first: [:at | expression value: at] then: (self literal: $))).
        term := self
            list: (self either: number or: group)
            separatedBy: (self either: (self literal: $*) or: (self literal: $/)).
        ^expression := self list: term separatedBy: (self either: (self literal: $+) or: (self literal: $-))
    ]
    writeDepth: depth on: stream using: dice [
        depth = 0 ifTrue: [^stream print: (dice below: 10000)].
        stream nextPut: $(.
        self writeDepth: depth - 1 on: stream using: dice.
        stream nextPut: ('+-*/' at: (dice below: 4) + 1).
        self writeDepth: depth - 1 on: stream using: dice.
        stream nextPut: $)
    ]
    run [
        | parser total |
        text := String streamContents: [:stream | self writeDepth: 12 on: stream using: Dice new].
        parser := self expression.
        numbers := total := 0.
        200 timesRepeat: [total := total + (parser value: 1) - 1].
        ^total + numbers
    ]
]

Grammar new run printNl
