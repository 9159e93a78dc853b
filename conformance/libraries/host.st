Object subclass: Host [
    try: aBlock [ (aBlock on: Error do: [:error | error return: error messageText]) displayNl ]
    total: accounts [ ^accounts inject: 0 into: [:sum :each | sum + each net] ]
    state [ ^{Smalltalk keys size. Smalltalk libraries. Object allSubclasses size. 3 respondsTo: #plugged} ]

    refusals [
        | before |
        before := self state.
        Smalltalk arguments do: [:name | self try: [Smalltalk loadLibrary: name]].
        (self state = before) printNl
    ]

    subclasses [
        | accounts |
        accounts := OrderedCollection with: (Account for: 'a') with: (Current for: 'b') with: (Dormant for: 'c').
        (self total: accounts) printNl.
        self try: [accounts first note].
        (Smalltalk loadLibrary: 'dependent.stlib') printNl.
        accounts add: (Savings for: 'd').
        (self total: accounts) printNl.
        accounts last gild.
        {self total: accounts. Account rate. Savings summary. accounts third. accounts first note} printNl.
        accounts last literals printNl.
        (accounts last literals second == '→' asSymbol) printNl.
        Smalltalk loadLibrary: 'against.stlib'.
        ((Joint for: 'e') partner: 'f'; greeting) displayNl
    ]

    strangers [
        | tagged |
        {Nobody new isNil. Nobody new isNil ifTrue: [1] ifFalse: [2]. Echo new to: 3 do: [:each | each]} printNl.
        tagged := (Tagged new: 2) tag: #t; at: 1 put: 'one'; yourself.
        {tagged size. tagged first. tagged copy tag. tagged isKindOf: Array. tagged isKindOf: Account} printNl.
        self try: [tagged at: 3].
        {(Samples new: 1) at: 1 put: 2.5; at: 1. (Bits new: 1) at: 1 put: 255; at: 1} printNl.
        ([(Bits new: 1) at: 1 put: 256] on: Error do: [#refused]) printNl.
        ([Overdrawn new signal + 1] on: Error do: [:error | error resume: 6]) printNl.
        {Toolbox new find: #even in: #(1 4 6). Workshop new fib: 5. Toolbox new abs: -3. Toolbox new sine: 0} printNl.
        {Toolbox new inProcess. [Toolbox new recurse] on: StackOverflow do: [#deep]. 21 perform: #double} printNl
    ]

    reflection [
        {Account subclasses. Savings allInstVarNames. Savings selectors. Savings class class} printNl.
        {Integer includesSelector: #double. (Savings >> #literals) pragmas first arguments} printNl.
        {(Smalltalk at: #Bag) superclass. Bag superclass. Smalltalk allClasses includes: Toolbox} printNl.
        ((Smalltalk loadLibrary: './apart.stlib') == Smalltalk libraries first) printNl
    ]

    unloading [
        | survivor |
        survivor := Savings for: 'g'.
        self try: [Smalltalk unloadLibrary: 'apart.stlib'].
        Smalltalk unloadLibrary: 'dependent.stlib'; unloadLibrary: 'apart.stlib'.
        self try: [Smalltalk unloadLibrary: 'apart.stlib'].
        {Smalltalk includesKey: #Savings. (Smalltalk at: #Bag) == Bag. Account subclasses} printNl.
        {survivor fee. (Dormant for: 'h') net. 3 respondsTo: #double. Integer includesSelector: #double} printNl.
        Smalltalk loadLibrary: 'dependent.stlib'.
        {Savings == survivor class. Savings summary} printNl
    ]

    whileOthersRun [
        | isOver done faults |
        isOver := false.
        faults := 0.
        done := Semaphore new.
        2 timesRepeat: [
            [[isOver] whileFalse: [
                (#(7 0) includes: ([7 plugged] on: MessageNotUnderstood do: [0])) ifFalse: [faults := faults + 1].
                Processor yield].
            done signal] fork].
        20 timesRepeat: [
            Smalltalk loadLibrary: 'plugin.stlib'.
            Plugin new answer + 0 plugged = 42 ifFalse: [faults := faults + 1].
            Smalltalk unloadLibrary: 'plugin.stlib'].
        isOver := true.
        done wait; wait.
        {faults. 7 respondsTo: #plugged} printNl
    ]

    twoAtOnce [
        | loads |
        Smalltalk at: #PluginDelay put: 200.
        loads := (1 to: 2) collect: [:each | [Smalltalk loadLibrary: 'plugin.stlib'. Plugin new answer] promise].
        (loads collect: [:each | each value]) printNl
    ]
]

Smalltalk arguments isEmpty ifFalse: [Host new refusals. Smalltalk exit: 0].
Host new subclasses; strangers; reflection; unloading; whileOthersRun; twoAtOnce.
Savings new fail
