"A spreadsheet for main.c to use. Smalltalk parses and evaluates, with exact arithmetic; C reads commands, prints, and
 lends functions of its own to the formulas."

Error subclass: SheetError [
    <comment: 'A formula cannot be read, or has no value.'>
]

Object subclass: FormulaParser [
    | input sheet |
    <comment: 'I turn a formula, such as 2 * (A1 + sum(B1:B9)), into a block that works out its value.'>

    FormulaParser class >> parse: aString for: aSheet [
        <category: 'parsing'>
        ^(self new setInput: aString readStream sheet: aSheet) formula
    ]

    formula [
        <category: 'parsing'>
        | block |
        block := self sum.
        self peek ifNotNil: [self expected: 'an operator'].
        ^block
    ]

    sum [
        <category: 'parsing'>
        ^self chain: [self product] with: {$+ -> [:a :b | a + b]. $- -> [:a :b | a - b]}
    ]

    product [
        <category: 'parsing'>
        ^self chain: [self factor] with: {$* -> [:a :b | a * b]. $/ -> [:a :b | a / b]}
    ]

    factor [
        <category: 'parsing'>
        | inner |
        (self skip: $-) ifTrue: [inner := self factor. ^[inner value negated]].
        (self skip: $() ifTrue: [inner := self sum. self expect: $). ^inner].
        self peek ifNotNil: [:next |
            next isDigit ifTrue: [^self number].
            next isLowercase ifTrue: [^self call].
            next isUppercase ifTrue: [inner := self address. ^[sheet numberAt: inner]]].
        ^self expected: 'a number, a cell or a function'
    ]

    number [
        <category: 'parsing'>
        | number decimals |
        number := (self takeWhile: #isDigit) asInteger.
        (input peekFor: $.) ifTrue: [
            decimals := (self takeWhile: #isDigit) ifEmpty: [self expected: 'a digit'].
            number := number + (decimals asInteger / (10 raisedTo: decimals size))].
        ^[number]
    ]

    call [
        "A function takes one value, or a range."
        <category: 'parsing'>
        | name argument |
        name := self takeWhile: #isLowercase.
        self expect: $(.
        argument := (#('sum' 'min' 'max' 'mean') includes: name) ifTrue: [self range] ifFalse: [self sum].
        self expect: $).
        ^[(sheet functionNamed: name) value: argument value]
    ]

    range [
        <category: 'parsing'>
        | first last |
        first := self address.
        self expect: $:.
        last := self address.
        ^[sheet numbersFrom: (first min: last) to: (first max: last)]
    ]

    address [
        <category: 'parsing'>
        self peek.
        ^Sheet addressOf: (self takeWhile: #isAlphaNumeric)
    ]

    chain: operandBlock with: operators [
        <category: 'private'>
        | result |
        result := operandBlock value.
        [| operator left right |
         operator := operators detect: [:each | self skip: each key] ifNone: [^result].
         left := result.
         right := operandBlock value.
         result := [operator value value: left value value: right value]] repeat
    ]

    takeWhile: aTest [
        <category: 'private'>
        ^String streamContents: [:out | [input atEnd not and: [aTest value: input peek]] whileTrue: [out nextPut: input next]]
    ]

    peek [
        <category: 'private'>
        ^input skipSeparators; peek
    ]

    skip: aCharacter [
        <category: 'private'>
        ^input skipSeparators; peekFor: aCharacter
    ]

    expect: aCharacter [
        <category: 'private'>
        (self skip: aCharacter) ifFalse: [self expected: aCharacter asString]
    ]

    expected: what [
        <category: 'private'>
        ^SheetError signal: ('expected {1} at character {2} of the formula' format: {what. input position + 1})
    ]

    setInput: aStream sheet: aSheet [
        <category: 'private'>
        input := aStream.
        sheet := aSheet
    ]
]

Object subclass: Sheet [
    | cells values evaluating functions |
    <comment: 'My cells are blocks, by column @ row. I remember their values until any cell or function changes.'>

    Sheet class >> new [
        <category: 'exports'>
        <export: #(stc_handle sheet_new(void))>
        ^super new
    ]

    Sheet class >> in: aSheet at: name put: text [
        "Text that starts with a digit, a minus or = is a formula. Empty text clears the cell."
        <category: 'exports'>
        <export: #(void sheet_set(stc_handle sheet, const char *cell, const char *text))>
        aSheet at: (self addressOf: name) put: text trimBoth
    ]

    Sheet class >> in: aSheet textAtColumn: column row: row [
        <category: 'exports'>
        <export: #(char *sheet_text(stc_handle sheet, int column, int row))>
        ^aSheet textAt: column @ row
    ]

    Sheet class >> in: aSheet numberAt: name [
        <category: 'exports'>
        <export: #(double sheet_number(stc_handle sheet, const char *cell))>
        ^aSheet numberAt: (self addressOf: name)
    ]

    Sheet class >> columnsOf: aSheet [
        <category: 'exports'>
        <export: #(int sheet_columns(stc_handle sheet))>
        ^aSheet extent x
    ]

    Sheet class >> rowsOf: aSheet [
        <category: 'exports'>
        <export: #(int sheet_rows(stc_handle sheet))>
        ^aSheet extent y
    ]

    Sheet class >> in: aSheet define: name as: anAddress [
        <category: 'exports'>
        <export: #(void sheet_define(stc_handle sheet, const char *name, double (*function)(double)))>
        aSheet define: name as: ((ExternalFunction at: anAddress) signature: #(double (double)))
    ]

    Sheet class >> addressOf: name [
        <category: 'parsing'>
        (name matchesRegex: '[A-Z][1-9]\d{0,3}') ifFalse: [SheetError signal: name printString , ' is not a cell from A1 to Z9999'].
        ^(name first codePoint - $A codePoint + 1) @ name allButFirst asInteger
    ]

    initialize [
        <category: 'initialization'>
        cells := Dictionary new.
        values := Dictionary new.
        evaluating := Set new.
        functions := Dictionary new.
        self define: 'sum' as: [:numbers | numbers inject: 0 into: [:sum :each | sum + each]].
        self define: 'min' as: [:numbers | numbers min].
        self define: 'max' as: [:numbers | numbers max].
        self define: 'mean' as: [:numbers | numbers average]
    ]

    define: name as: aFunction [
        <category: 'changing'>
        functions at: name put: aFunction.
        values removeAll
    ]

    at: address put: text [
        <category: 'changing'>
        text isEmpty ifTrue: [cells removeKey: address ifAbsent: []] ifFalse: [cells at: address put: (self blockFor: text)].
        values removeAll
    ]

    extent [
        <category: 'accessing'>
        ^cells keys inject: 0 @ 0 into: [:extent :each | extent max: each]
    ]

    functionNamed: name [
        <category: 'accessing'>
        ^functions at: name ifAbsent: [SheetError signal: 'there is no function ' , name]
    ]

    valueAt: address [
        "Answers a number, a String, or nil for an empty cell."
        <category: 'evaluating'>
        ^values at: address ifAbsentPut: [
            (evaluating includes: address) ifTrue: [SheetError signal: (self nameOf: address) , ' depends on itself'].
            evaluating add: address.
            [(cells at: address ifAbsent: [nil]) value] ensure: [evaluating remove: address]]
    ]

    numberAt: address [
        <category: 'evaluating'>
        | value |
        value := (self valueAt: address) ifNil: [0].
        ^value isNumber ifTrue: [value] ifFalse: [SheetError signal: (self nameOf: address) , ' is not a number']
    ]

    numbersFrom: first to: last [
        <category: 'evaluating'>
        ^(first y to: last y) flatCollect: [:row |
            ((first x to: last x) collect: [:column | self valueAt: column @ row]) select: [:each | each isNumber]]
    ]

    textAt: address [
        <category: 'evaluating'>
        | value |
        value := (self valueAt: address) ifNil: [''].
        ^(value isString or: [value isInteger]) ifTrue: [value asString] ifFalse: [value printShowingDecimalPlaces: 2]
    ]

    blockFor: text [
        <category: 'private'>
        text first = $= ifTrue: [^FormulaParser parse: text allButFirst for: self].
        ^(text first isDigit or: [text first = $-]) ifTrue: [FormulaParser parse: text for: self] ifFalse: [[text]]
    ]

    nameOf: address [
        <category: 'private'>
        ^(Character value: $A codePoint + address x - 1) asString , address y printString
    ]
]
