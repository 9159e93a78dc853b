"What both programs have. With the arguments `serve PATH` it is a server; with `test EXECUTABLE FOLDER` it starts that
 executable as its server, and prints what happens."

Error subclass: Overdrawn [
    | shortfall |
    shortfall [ ^shortfall ]
    shortfall: aNumber [ shortfall := aNumber ]
]

Object subclass: Money [
    | cents |
    Money class >> cents: anInteger [ ^self new setCents: anInteger ]
    isRemoteValue [ ^true ]
    setCents: anInteger [ cents := anInteger ]
    printOn: aStream [ aStream print: cents; nextPut: $c ]
]

Object subclass: Account [
    | balance history tags lock itself ballast arrivals |
    initialize [
        balance := arrivals := 0.
        history := LinkedList new.
        tags := Dictionary new.
        tags at: #gone put: 1; at: self put: 'me'; at: 'set' put: (Set with: nil with: 2.5); removeKey: #gone.
        lock := Mutex new.
        itself := self
    ]
    postMove [ lock := Mutex new. arrivals := arrivals + 1 ]
    balance [ ^balance ]
    arrivals [ ^arrivals ]
    deposit: anInteger [ lock critical: [balance := balance + anInteger. history add: anInteger] ]
    withdraw: anInteger [ ^Overdrawn new shortfall: anInteger - balance; signal: 'too little' ]
    ballast: anInteger [ ballast := ByteArray new: anInteger ]
    isWhole [ ^itself == self and: [(tags at: self) = 'me' and: [((tags at: 'set') includes: nil) and: [history sum = balance]]] ]
    role [ ^Smalltalk arguments first ]
    run: aBlock [ ^aBlock value ]
    printOn: aStream [ aStream nextPutAll: 'an Account of '; print: balance ]
]

Object subclass: Bank [
    | held plain log kept gate |
    initialize [
        held := RemoteReference to: Account new.
        plain := Account new.
        log := OrderedCollection new.
        gate := Semaphore new
    ]
    held [ ^held ]
    heldReport [ ^{held isHere. held role. held balance} ]
    plain [ ^plain ]
    isPlain: anObject [ ^anObject == plain ]
    echo: anObject [ ^anObject ]
    bytes: anInteger [ ^ByteArray new: anInteger ]
    keep: anObject [ kept := anObject ]
    kept [ ^kept ]
    takeLog [ | entries | entries := log asArray. log removeAll. ^entries ]
    each: aBlock [ ^[#(1 2 3) do: aBlock. #finished] ensure: [log add: #unwound] ]
    guard: aBlock [ ^aBlock on: ZeroDivide do: [:error | #guarded] ]
    countDown: anInteger with: aBlock [ ^anInteger = 0 ifTrue: [0] ifFalse: [1 + (aBlock value: anInteger - 1)] ]
    waitAtGate [ gate wait ]
    openGate [ gate signal ]
    quit [ Processor terminateActive ]
    greetCaller [ RemoteConnection current transcript showCr: 'the server writes here, for ' , RemoteConnection current root ]
    readCallers: aString [ ^(RemoteConnection current fileAt: aString) contents ]
    exportCount [ ^RemoteConnection current exportCount ]
]

Object subclass: Main [
    Main class >> serve: path [
        | server |
        Smalltalk at: #Motto put: 'thrift'.
        server := RemoteServer new root: Bank new; timeout: 100; listenOn: path.
        RemoteServer new timeout: 0.2; listenOn: path , '.impatient'.
        Transcript showCr: 'ready'; flush.
        Stdio stdin nextLine.
        server stop.
        Smalltalk exit: 0
    ]

    Main class >> start: executable at: path [
        | server |
        server := (Subprocess command: executable arguments: {'serve'. path}) start; yourself.
        server stdout timeout: 100; nextLine.
        ^server
    ]

    Main class >> test: executable in: folder [
        | path server |
        path := folder , '/socket'.
        server := self start: executable at: path.
        (Subprocess run: {'stat'. '--format=%a'. path}) output trimBoth displayNl.
        (SendingChecks path: path) run.
        (MovingChecks path: path) run.
        (WireChecks path: path) run.
        server stdin close.
        server wait.
        {server exitStatus. server stdout upToEnd. server stderr upToEnd. path asFileReference exists} printNl.
        (KillingChecks path: path) executable: executable; run
    ]
]

Object subclass: Checks [
    | path peer bank |
    Checks class >> path: aString [ ^self new setPath: aString ]
    setPath: aString [ path := aString ]
    connect [ self connectTo: path ]
    connectTo: aString [
        peer := RemoteConnection toPath: aString offering: 'the client'.
        bank := peer root
    ]
    show: label as: aBlock [
        Transcript showCr: label , ': ' , ([aBlock value printString] on: Error do: [:error | error description])
    ]
]

Smalltalk arguments first = 'serve'
    ifTrue: [Main serve: Smalltalk arguments second]
    ifFalse: [Main test: Smalltalk arguments second in: Smalltalk arguments third]
