"Each scenario says 'ready' on standard error, and then goes on until something outside stops it."
Object subclass: Scenario [
    | count |

    ready [ Stdio stderr showCr: 'ready' ]

    guard: aBlock [
        | log |
        count := 0.
        log := 'log' asFileReference writeStream.
        log nextPutAll: 'kept'.
        aBlock ensure: [Transcript showCr: 'unwound'. log nextPutAll: ' whole']
    ]

    computing [
        | turns |
        turns := 0.
        [[turns := turns + 1. turns = 1000 ifTrue: [self ready]] repeat] ensure: [(turns >= 1000) printNl]
    ]

    handling [ [[self ready. [count := count + 1] repeat] on: Exception do: [:any | any return]] repeat ]
    sleeping [ self ready. (Delay forSeconds: 1000) wait ]
    reading [ self ready. Stdio stdin nextLine ]
    printing [ self ready. [Transcript showCr: 'more'] repeat ]
    printingElsewhere [ [self printing] fork join ]
    inC [ self ready. [self ffiCall: #(int pause(void)) library: LibC] repeat ]

    stuckInC [
        "Another thread has the lock of C's standard output, so a signal handler that flushed that would hang."
        | command stream locked |
        stream := (ExternalLibrary default addressOf: 'stdout') pointerAt: 1.
        locked := Semaphore new.
        [self lock: stream. locked signal. (Delay forSeconds: 1000) wait] fork.
        locked wait.
        command := 'echo ready >&2; read line'.
        self ffiCall: #(int system(String command)) library: LibC
    ]

    lock: stream [ self ffiCall: #(void flockfile(void *stream)) library: LibC ]

    neverDone [ [self sleeping] ensure: [(Delay forSeconds: 1000) wait] ]

    outlived [
        | started |
        started := Semaphore new.
        {[[count := count + 1] repeat]. [Semaphore new wait]. [Stdio stdin nextLine]} do: [:work |
            [[started signal. work value] ensure: [(Delay forMilliseconds: 30) wait. 'worker' displayNl]] fork.
            started wait]
    ]

    forked [ self outlived; sleeping ]

    filling [
        | out lines |
        out := 'big' asFileReference writeStream.
        lines := 0.
        [[out nextPutAll: '123456'; lf. lines := lines + 1] repeat] on: FileException do: [:full | full messageText displayNl].
        self ready; awaitRoom.
        out close.
        (('big' asFileReference contents lines first: lines) allSatisfy: [:line | line = '123456']) printNl.
        ('big' asFileReference size - (lines * 7) between: 0 and: 6) printNl
    ]

    awaitRoom [ Stdio stdin nextLine ]

    full [ ^'/dev/full' asFileReference ]
    fullInBlock [ self full writeStreamDo: [:out | [out nextPutAll: 'more'] repeat] ]
    fullEncoded [ self full writeStreamEncoded: 'utf8' do: [:out | [out nextPutAll: 'more'] repeat] ]
    fullAtClose [ self full writeStreamDo: [:out | out nextPutAll: 'little'] ]
    fullAtReturn [ self full writeStreamDo: [:out | ^out nextPutAll: 'little'] ]
    fullAndOpen [ self full writeStream nextPutAll: 'little'; flush ]
    fullAtExit [ self full writeStream nextPutAll: 'little' ]
]

| scenario name |
scenario := Scenario new.
name := Smalltalk arguments first.
scenario guard: [
    scenario perform: (#(computing handling sleeping reading printing printingElsewhere inC stuckInC neverDone outlived
        forked filling fullInBlock fullEncoded fullAtClose fullAtReturn fullAndOpen fullAtExit)
            detect: [:each | each asString = name])].
name = 'outlived' ifTrue: [scenario ready]
