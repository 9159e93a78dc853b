"Makes as many records as its first argument says, and writes a snapshot to each of the others. That checks what it finds
 and writes `third`. Each prints only the checks that fail, and a last line."
Object subclass: Checks [
    Checks class >> that: aBoolean named: name [ aBoolean == true ifFalse: [('failed: ' , name) displayNl] ]
    Checks class >> failureOf: aBlock [ ^[aBlock value. nil] on: Error do: [:error | error] ]
]

Semaphore subclass: Gate [ ]

Object subclass: Record [
    | key tag next |
    key [ ^key ]
    tag [ ^tag ]
    next [ ^next ]
    key: aString next: aRecord [ key := aString. tag := #record. next := aRecord ]
]

Object subclass: World [
    | records byName byIdentity hash counter escape numbers wide symbol literal weak weakKeys kept mourned
      mutex lock queue gate sleeper spinner pair unstarted promise generator input output caught |
    Current := nil.
    Runs := 0.
    World class [ | note | ]
    World class >> note [ ^note ]
    World class >> note: anObject [ note := anObject ]

    build: count [
        | total |
        Current := self.
        byName := Dictionary new.
        byIdentity := IdentitySet new.
        1 to: count do: [:index |
            records := Record new key: index printString next: records.
            byName at: records key put: records.
            byIdentity add: records].
        hash := records identityHash.
        total := 0.
        counter := [total := total + 1].
        counter value.
        escape := self escaper.
        numbers := {2 raisedTo: 100. 1.0e300. 0.5. 1/3. $a. ByteArray new: 100000 withAll: 7}.
        wide := 'abc' copy at: 2 put: (Character value: 16r3B1); yourself.
        symbol := ('made' , count printString) asSymbol.
        literal := self literal.
        World note: (OrderedCollection with: records).
        caught := Checks failureOf: [1/0]
    ]

    escaper [ ^[:value | ^value] ]
    literal [ ^#(1 #two 'three') ]

    buildWeakly: onStack [
        kept := Object new.
        weak := WeakArray with: kept with: onStack with: #record.
        weakKeys := WeakIdentityKeyDictionary new at: kept put: {kept}; at: onStack put: {onStack}; yourself.
        mourned := Semaphore new
    ]

    mourn: anObject [ FinalizationRegistry default add: anObject do: [mourned signal] ]

    buildProcesses [
        | ready |
        ready := Semaphore new.
        mutex := Mutex new.
        lock := Semaphore new signal.
        queue := SharedQueue new.
        gate := Gate new.
        sleeper := [mutex critical: [lock critical: [ready signal. gate wait]]] fork.
        ready wait.
        pair := Array new: 2.
        spinner := [[gate isSignaled] whileFalse: [
            [pair at: 1 put: Object new. Array new: 100. pair at: 2 put: pair first] valueUninterruptably.
            Processor yield]] fork.
        {sleeper. [queue next] fork. [mutex critical: []] fork} do: [:each | [each isWaiting] whileFalse: [Processor yield]].
        unstarted := [42] newProcess.
        promise := [Semaphore new wait] promise.
        generator := Generator on: [:out | out yield: 1; yield: 2].
        generator next
    ]

    buildFiles [
        'input' asFileReference writeStreamDo: [:stream | stream nextPutAll: 'abc'].
        input := 'input' asFileReference readStream.
        input next.
        output := 'output' asFileReference writeStream.
        output nextPutAll: 'once'.
        Stdio stdin next
    ]

    checkObjects: count [
        | each seen |
        each := records.
        seen := 0.
        [each notNil and: [(byName at: each key) == each and: [(byIdentity includes: each) and: [each tag == #record]]]]
            whileTrue: [each := each next. seen := seen + 1].
        Checks that: seen = count named: 'hashed collections'.
        Checks that: (Current == self and: [records identityHash = hash]) named: 'identity'.
        Checks that: counter value = (Runs + 2) named: 'captured variables'.
        Checks that: (Checks failureOf: [escape value: 1]) class == BlockCannotReturn named: 'a lost home'.
        Checks that: numbers = {2 raisedTo: 100. 1.0e300. 0.5. 1/3. $a. ByteArray new: 100000 withAll: 7} named: 'numbers'.
        Checks that: (wide at: 2) codePoint = 16r3B1 named: 'wide Strings'.
        Checks that: ('made' , count printString) asSymbol == symbol named: 'Symbols'.
        Checks that: (('rec' , 'ord') asSymbol == #record and: [literal == self literal]) named: 'literals'.
        Checks that: World note first == records named: 'class instance variables'.
        Checks that: caught class == ZeroDivide named: 'exceptions'
    ]

    checkWeakly [
        Checks that: (weak first == kept and: [weak second isNil and: [weak third == #record]]) named: 'weak slots'.
        Checks that: (weakKeys size = 1 and: [(weakKeys at: kept) first == kept]) named: 'weak keys'.
        Runtime hasCollector ifFalse: [^self].
        Smalltalk garbageCollect.
        Checks that: (mourned waitMilliseconds: 20000) named: 'finalisation'
    ]

    checkLosses [
        "No stack of this run has held the object."
        kept := nil.
        Smalltalk garbageCollect.
        Checks that: (Runtime hasCollector not or: [weak first isNil]) named: 'a resumed object can die'
    ]

    checkProcesses [
        | reader |
        Checks that: (sleeper isTerminated and: [spinner isTerminated and: [sleeper join isNil]]) named: 'processes end'.
        Checks that: pair first == pair last named: 'uninterruptible blocks are whole'.
        Checks that: (mutex isOwned not and: [mutex critical: [lock critical: [true]]]) named: 'locks are released'.
        Checks that: (gate isEmpty and: [gate signal; waitMilliseconds: 0]) named: 'waiters are gone'.
        reader := [queue next] fork.
        [reader isWaiting] whileFalse: [Processor yield].
        queue nextPut: 7.
        Checks that: reader join = 7 named: 'a signal goes to a living waiter'.
        Checks that: (unstarted resume; join) = 42 named: 'a new process can start'.
        Checks that: (Checks failureOf: [promise value]) notNil named: 'promises are broken'.
        Checks that: ((Checks failureOf: [generator next]) notNil and: [generator atEnd]) named: 'generators fail'
    ]

    checkFiles [
        Checks that: (input closed and: [output closed]) named: 'files are closed'.
        Checks that: ((Checks failureOf: [input next]) isKindOf: FileException) named: 'reading fails'.
        Checks that: ((Checks failureOf: [output nextPut: $x]) isKindOf: FileException) named: 'writing fails'.
        Checks that: Stdio stdin upToEnd = 'new input' named: 'standard input is new'
    ]

    second: count [
        [self checkObjects: count; checkProcesses; checkFiles; checkWeakly] forkAndWait.
        Runs := Runs + 1.
        Smalltalk snapshot: 'third' asFileReference resume: [self third: count].
        ('second ' , Smalltalk arguments first) displayNl
    ]

    third: count [
        byName do: [:each | each key: each key copy next: each next].
        self checkLosses; checkObjects: count.
        'third' displayNl.
        self error: 'the end'
    ]

    first: count [
        | secret doomed |
        secret := 'only on the stack' reversed.
        doomed := Object new.
        self build: count; buildWeakly: secret; mourn: doomed; buildProcesses; buildFiles.
        Checks that: (Checks failureOf: [Smalltalk snapshot: 'x' resume: [:argument | ]]) notNil named: 'the block is checked'.
        Smalltalk arguments allButFirst do: [:name |
            [Smalltalk snapshot: name resume: [self second: count]] on: FileException do: [:error | error messageText displayNl]].
        spinner terminate.
        Checks that: (weak second == secret and: [FinalizationRegistry default includes: doomed]) named: 'the writer loses nothing'.
        'first' displayNl
    ]
]

World new first: Smalltalk arguments first asInteger
