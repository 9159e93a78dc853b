"A web service to work on while it runs."
Object subclass: Page [
    greeting [ ^'hello' ]
    title [ ^'page' ]
]

Page subclass: Service [
    | gate |
    initialize [ gate := Semaphore new ]
    handleRequest: request [ ^ZnResponse ok: (ZnEntity text: 'old ' , self greeting) ]
    greeting [ ^super greeting , '!' ]
    title [ ^'service' ]
    linger [ gate wait. ^'old frame' ]
    open [ gate signal ]
]

| server |
Smalltalk at: #TheService put: Service new.
server := ZnServer on: 0.
server delegate: TheService; start.
Transcript showCr: 'http://127.0.0.1:' , server port printString; flush.
Stdio stdin nextLine
