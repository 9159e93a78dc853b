"What classes from an image do as they are loaded, and how their commands end."
Object subclass: Cache [
    Cache class >> initialize [
        Smalltalk addToStartUpList: self; addToShutDownList: self.
        SessionManager default registerUserClassNamed: self name.
        SystemAnnouncer uniqueInstance suspendAllWhile: [self startUp: true]
    ]
    Cache class >> startUp [ super startUp. 'started' displayNl ]
    old [ self deprecated: 'use new'. ^#ran ]
]
| cycle |
{Smalltalk session == SessionManager default currentSession. SmalltalkImage current. 'Cache' asClass} printNl.
{Cache new old. [Cache new old] on: Deprecation do: [:warning | warning messageText]} printNl.
{[Halt now] on: Halt do: [:halt | #halted]. [3 perform: #absent] onDNU: #absent do: [#missing]} printNl.
cycle := OrderedCollection new.
cycle add: cycle.
(cycle last printStringLimitedTo: 10) printNl.
((MessageSend receiver: 5 selector: #between:and: arguments: #(7 9)) valueWithEnoughArguments: #(1)) printNl.
{Object allSubclasses. Smalltalk allClasses} do: [:classes |
    (classes asSet allSatisfy: [:each | each isBehavior]) printNl].
([Exit signalSuccess] on: Exit do: [:exit | exit isSuccess]) printNl.
(Exit status: 3) signal: 'giving up'.
'not reached' displayNl
