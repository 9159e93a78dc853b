"Sockets, HTTP, JSON and subprocesses. It runs in an empty folder, and talks only to itself, on loopback and a Unix socket."
Object subclass: Client [
    | port |
    port: anInteger [ port := anInteger ]
    connect [ ^SocketStream openConnectionToHost: '127.0.0.1' port: port ]

    send: text [
        "Prints all that comes back, with a bar for each line's end and without the dates."
        | stream |
        stream := self connect.
        stream nextPutAll: (text copyReplaceAll: '|' with: String crlf); flush.
        stream socket closeOutput.
        self show: stream
    ]

    show: stream [
        ('|' join: (stream upToEnd lines reject: [:line | line size = 35 and: ['Date: ###, ## ### #### ##:##:## GMT' match: line]])) displayNl.
        stream close
    ]

    statusOf: text [
        | stream |
        stream := self connect.
        stream nextPutAll: (text copyReplaceAll: '|' with: String crlf); flush.
        stream socket closeOutput.
        ^[stream nextLine allButFirst: 9] ensure: [stream close]
    ]
]

| failure listener echo stream port waiter server client held child |
failure := [:aBlock | ([aBlock value printString] on: Error do: [:error | error class name , ': ' , error messageText]) displayNl].

'-- sockets' displayNl.
echo := [:socket | [
    | peer |
    peer := socket accept stream.
    [peer atEnd] whileFalse: [peer nextPutAll: peer nextLine asUppercase; lf; flush].
    peer close] fork].
listener := Socket newTCP listenOn: 0.
port := listener localPort.
echo value: listener.
stream := SocketStream openConnectionToHost: #[127 0 0 1] port: port.
stream sendCommand: 'één €'; sendCommand: (String new: 100000 withAll: $x); sendCommand: 'a,b--c'.
{stream peek. stream next: 2. stream nextLine. stream nextLine size. stream upTo: $,. stream upToAll: '--'. stream binary; next: 2} printNl.
stream timeout: 20 milliSeconds.
failure value: [stream next].
([stream noTimeout; next] valueWithin: 20 milliSeconds onTimeout: [#interrupted]) printNl.
waiter := [[stream next] on: ConnectionClosed do: [:error | nil]] fork.
stream close.
{waiter join. listener waitForAcceptFor: 0.01. NetNameResolver addressForName: '127.0.0.1'} printNl.
failure value: [stream nextPutAll: 'late'; flush].
([Socket newTCP listenOn: port] on: NetworkError do: [:error | error messageText copyAfterLast: $:]) displayNl.
listener close.
listener := Socket newIPC listenOnPath: 'echo.sock'.
echo value: listener.
stream := SocketStream openConnectionToPath: 'echo.sock'.
stream nextPutAll: 'unix'; flush.
stream socket closeOutput.
stream upToEnd lines printNl.
failure value: [stream nextPutAll: 'more'; flush].
listener close.
{[SocketStream openConnectionToPath: 'echo.sock']. [Socket newTCP listenOn: 65536]. [Socket newIPC listenOnPath: (String new: 108 withAll: $x)]}
    do: failure.

'-- HTTP' displayNl.
server := (ZnServer on: 0) maximumEntitySize: 20; maximumHeaderSize: 200; yourself.
server onRequestRespond: [:request |
    | first |
    first := request uri pathSegments at: 1 ifAbsent: [''].
    first = 'fail' ifTrue: [1 / 0].
    first = 'go'
        ifTrue: [ZnResponse redirect: (request uri queryAt: 'to')]
        ifFalse: [ZnResponse ok: (ZnEntity text: request method , ' ' , first , ' ' , request contents printString)]].
server start.
client := Client new port: server port.
client send: 'GET /caf%C3%A9 HTTP/1.1|Host: h||HEAD / HTTP/1.1|Host: h||GET /last HTTP/1.1|host: h|Connection: Close||GET /unread HTTP/1.1|Host: h||'.
client send: 'PUT /a HTTP/1.1|Host: h|Expect: 100-continue|Content-Length: 4||€!'.
client send: 'POST /a HTTP/1.1|Host: h|Transfer-Encoding: chunked||3;x=y|abc|A|0123456789|0|Trailer: t||GET http://h/b HTTP/1.0||'.
client send: 'GET /go?to=/there HTTP/1.0|Connection: keep-alive||'.
{'nonsense||'. 'GET / HTTP/2.0||'. 'GET / HTTP/1.1||'. 'GET /%zz HTTP/1.0||'. 'GET / HTTP/1.0|Bad : x||'. 'GET / HTTP/1.0|A: b| folded||'.
 'PUT / HTTP/1.0|Content-Length: -1||'. 'PUT / HTTP/1.0|Content-Length: 1|Content-Length: 2||ab'. 'PUT / HTTP/1.0|Content-Length: 5||ab'.
 'PUT / HTTP/1.1|Host: h|Content-Length: 1|Transfer-Encoding: chunked||'. 'PUT / HTTP/1.1|Host: h|Transfer-Encoding: gzip||'.
 'PUT / HTTP/1.0|Content-Length: 21||'. 'PUT / HTTP/1.1|Host: h|Transfer-Encoding: chunked||f|0123456789abcde|6|'.
 'GET /' , (String new: 300 withAll: $a) , ' HTTP/1.0||'. 'GET / HTTP/1.0|A: ' , (String new: 300 withAll: $a) , '||'.
 'GET /fail HTTP/1.0||'. 'GET /go?to=a%0D%0ASet-Cookie:x HTTP/1.0||'} do: [:each | (client statusOf: each) displayNl].
[server connectionCount > 0] whileTrue: [5 milliSeconds wait].
server maximumNumberOfConcurrentConnections: 1.
held := client connect.
client connect nextLine displayNl.
held close.
[server connectionCount > 0] whileTrue: [5 milliSeconds wait].
server timeout: 0.2; maximumNumberOfConcurrentConnections: 10.
held := client connect.
(client connect nextPutAll: 'GET / HT'; flush; nextLine) displayNl.
held upToEnd printNl.
server stop isRunning printNl.

'-- JSON' displayNl.
(JSON toString: (JSON fromString: ' {"a": [1, -0.5e1, 1E2, true, null, "\"\u00e9\ud83d\ude00\n", {}, []]} ')) displayNl.
#('' '[1,]' '01' '"\ud800"' '{"a" 1}' '1e999' 'tru') do: [:each | failure value: [JSON fromString: each]].
failure value: [JSON fromString: (String new: 1000 withAll: $[)].
failure value: [JSON toString: {Float nan}].

'-- subprocesses' displayNl.
(Subprocess run: #('printf' '<%s>' 'a b' '$HOME;*' '' 'é')) output displayNl.
child := Subprocess command: 'sh' arguments: #('-c' 'pwd; echo "$GREETING" >/dev/stderr; exit 3').
child workingDirectory: '/'; environmentAt: 'GREETING' put: 'hi'; run.
{child output lines. child errorOutput lines. child exitStatus. child isSuccess} printNl.
((Subprocess command: 'cat' arguments: #()) input: (ByteArray new: 1000000); run) outputBytes size printNl.
((Subprocess command: 'true' arguments: #()) input: (ByteArray new: 1000000); run) exitStatus printNl.
child := (Subprocess command: 'cat' arguments: #()) start.
child stdin sendCommand: 'line'.
{child stdout nextLine. child exitStatus. child terminate; wait} printNl.
child := (Subprocess command: 'sh' arguments: #('-c' 'exit $(cat)')) start.
child stdin nextPutAll: '7'.
(child close; wait) printNl.
child := (Subprocess command: 'cat' arguments: #()) start.
child stdin nextPut: (Character value: 16rFEFF); close.
{child stdout next codePoint. child wait} printNl.
child := (Subprocess command: 'sleep' arguments: #('60')) timeout: 0.05.
{[child run]. [child exitStatus]. [Subprocess run: #('no-such-program')]. [Subprocess run: #('echo' 1)]. [Subprocess run: {'echo'. String new: 1}]}
    do: failure
