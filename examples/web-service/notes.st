"A JSON web service on loopback. It prints its address, and runs until it is killed.

    stc run examples/web-service/notes.st -- 8080

    POST /notes with {""text"": ""...""} adds a note; GET /notes lists them; GET and DELETE /notes/1 concern one."

Object subclass: NoteService [
    | notes lastId lock |

    initialize [
        notes := OrderedDictionary new.
        lastId := 0.
        lock := Mutex new
    ]

    handleRequest: request [
        "Runs in the process of each connection."
        | path |
        path := request uri pathSegments.
        (path notEmpty and: [path first = 'notes' and: [path size <= 2]]) ifFalse: [^ZnResponse notFound: request uri].
        ^path size = 1 ifTrue: [self handleAll: request] ifFalse: [self handle: request id: path last]
    ]

    handleAll: request [
        request method = 'GET' ifTrue: [^ZnResponse ok: (self json: (lock critical: [notes values]))].
        request method = 'POST' ifTrue: [^self add: (self textIn: request)].
        ^self allowOnly: 'GET, POST' for: request
    ]

    handle: request id: id [
        | note |
        note := (lock critical: [notes at: id ifAbsent: [nil]]) ifNil: [^ZnResponse notFound: request uri].
        request method = 'GET' ifTrue: [^ZnResponse ok: (self json: note)].
        request method = 'DELETE' ifFalse: [^self allowOnly: 'GET, DELETE' for: request].
        lock critical: [notes removeKey: id ifAbsent: []].
        ^ZnResponse noContent
    ]

    add: text [
        | id note |
        id := lock critical: [lastId := lastId + 1].
        note := OrderedDictionary new at: 'id' put: id; at: 'text' put: text; yourself.
        lock critical: [notes at: id printString put: note].
        ^ZnResponse created: '/notes/' , id printString entity: (self json: note)
    ]

    textIn: request [
        | body text |
        body := [JSON fromString: (request contents ifNil: [''])]
            on: JSONError
            do: [:error | HTTPError signal: error messageText code: 400].
        text := body isDictionary ifTrue: [body at: 'text' ifAbsent: [nil]].
        ^text isString ifTrue: [text] ifFalse: [HTTPError signal: 'a note needs a text' code: 422]
    ]

    allowOnly: methods for: request [
        | response |
        response := ZnResponse methodNotAllowed: request.
        response headers at: 'Allow' put: methods.
        ^response
    ]

    json: anObject [ ^ZnEntity json: (JSON toString: anObject) ]
]

| server |
server := ZnServer on: (Smalltalk arguments isEmpty ifTrue: [0] ifFalse: [Smalltalk arguments first asInteger]).
server delegate: NoteService new; start.
Transcript showCr: 'http://127.0.0.1:' , server port printString , '/notes'; flush
