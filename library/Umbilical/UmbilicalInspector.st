Object subclass: UmbilicalInspector [
    | object stream |
    <comment: 'I describe an object in text, with a line for each of its variables and its first elements.'>
    <category: 'Umbilical'>

    UmbilicalInspector class >> describe: anObject [
        <category: 'describing'>
        ^String streamContents: [:stream | (self new setObject: anObject stream: stream) describe]
    ]

    UmbilicalInspector class >> print: anObject limitedTo: limit [
        <category: 'describing'>
        ^[anObject printStringLimitedTo: limit] on: Error do: [:error | '(printing failed: ' , error safeDescription , ')']
    ]

    describe [
        <category: 'describing'>
        stream nextPutAll: (self short: object).
        self line: 'class' value: object class.
        object class allInstVarNames doWithIndex: [:name :index | self line: name value: (object instVarAt: index)].
        (object isDictionary and: [object class isVariable not])
            ifTrue: [^self describeAll: object keys asArray by: [:key | object at: key]].
        ((object isKindOf: SequenceableCollection) and: [object size > 0])
            ifTrue: [^self describeAll: (1 to: object size) by: [:index | object at: index]].
        object class isVariable ifTrue: [self describeAll: (1 to: object basicSize) by: [:index | object basicAt: index]]
    ]

    describeAll: keys by: aBlock [
        <category: 'private'>
        | shown |
        shown := keys size min: 100.
        1 to: shown do: [:index | self line: '[' , (self short: (keys at: index)) , ']' value: (aBlock value: (keys at: index))].
        keys size > shown ifTrue: [stream lf; nextPutAll: '    and '; print: keys size - shown; nextPutAll: ' more']
    ]

    line: label value: anObject [
        <category: 'private'>
        stream lf; nextPutAll: '    '; nextPutAll: label; nextPutAll: ': '; nextPutAll: (self short: anObject)
    ]

    short: anObject [
        <category: 'private'>
        ^self class print: anObject limitedTo: 200
    ]

    setObject: anObject stream: aStream [
        <category: 'private'>
        object := anObject.
        stream := aStream
    ]
]
