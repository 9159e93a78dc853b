"Gives each input in a file to the parser that the first argument names. For each it prints `read`, `refused`, or what
 went wrong. An input is its size in four bytes, and then its bytes."
Object subclass: Parsers [
    | text bytes server isRead |

    try: name on: input [
        bytes := input.
        text := [bytes utf8Decoded] on: ZnCharacterEncodingError do: [:error | bytes asString].
        isRead := false.
        ^[self perform: name. isRead ifTrue: ['read'] ifFalse: ['refused']]
            on: Error
            do: [:error | error class name , ': ' , error messageText]
    ]

    read: blocks orSignal: errorClass [
        "A plain Error is a message that someone has written too, unlike SubscriptOutOfBounds or MessageNotUnderstood."
        blocks do: [:each |
            [each value printString. isRead := true] on: Error do: [:error |
                (error class == Error or: [error isKindOf: errorClass]) ifFalse: [error pass]]]
    ]

    read: blocks [ self read: blocks orSignal: nil ]

    json [
        self read: {[| value |
            value := JSON fromString: text.
            self assert: (JSON fromString: (JSON toString: value)) = value]} orSignal: JSONError
    ]

    regex [
        self read: {[text asRegex matches: 'abbcc1xa'; matchesIn: 'abc1 é aab. ccc']} orSignal: RegexError
    ]

    number [
        self
            read: {[text asNumber]. [text asInteger ifNil: [self error: 'no digit']]. [Float readFrom: text].
                [Integer readFrom: text base: 16]. [Fraction readFrom: text]. [ScaledDecimal readFrom: text]}
            orSignal: ArithmeticError
    ]

    date [
        self
            read: {[text asDate]. [text asDateAndTime]. [Month readFrom: text readStream].
                [Date readFrom: text pattern: 'm/d/y']}
            orSignal: DateError
    ]

    time [ self read: {[text asTime]. [text asDuration]} orSignal: DateError ]
    literals [ self read: {[(LiteralReader on: text readStream) nextLiterals]} ]
    signature [ self read: {[FFISignature from: text]} orSignal: FFIError ]
    url [ self read: {[text asUrl]} orSignal: ZnCharacterEncodingError ]
    mime [ self read: {[text asZnMimeType]} ]
    uuid [ self read: {[UUID fromString: text]} ]
    colour [ self read: {[Color fromString: text]} ]

    encodings [
        self read: {[text base64Decoded]. [text urlDecoded]. [bytes decodeWith: 'utf-16']} orSignal: ZnCharacterEncodingError.
        self read: {[ByteArray readHexFrom: text]}
    ]

    request [
        "The server is this program's own, on loopback. An error in one of its processes shows on standard error."
        | stream reply |
        server ifNil: [server := (ZnServer on: 0) onRequestRespond: [:request | ZnResponse ok: (ZnEntity text: request uri printString)]; start].
        stream := SocketStream openConnectionToHost: '127.0.0.1' port: server port.
        stream nextPutAll: bytes; flush.
        stream socket closeOutput.
        reply := stream binary upToEnd asString.
        stream close.
        self assert: (bytes isEmpty or: [reply beginsWith: 'HTTP/1.1 ']).
        isRead := reply includesSubstring: ' 200 OK'
    ]

    library [
        'mutant.stlib' asFileReference ensureDelete; binaryWriteStreamDo: [:out | out nextPutAll: bytes].
        self read: {[| library |
            library := Smalltalk loadLibrary: 'mutant.stlib'.
            self assert: (library classes first new perform: #total) = 5050.
            library unload]} orSignal: LibraryError
    ]
]

parsers := Parsers new.
Smalltalk arguments last asFileReference binaryReadStreamDo: [:in |
    [in atEnd] whileFalse: [
        (parsers try: Smalltalk arguments first asSymbol on: (in next: (in nextNumber: 4))) displayNl.
        Transcript flush]].
Smalltalk exit: 0
