DynamicVariable subclass: Indent [
    default [ ^0 ]
]
ProcessLocalVariable subclass: User [ ]

| log |
log := OrderedCollection new.
([3 + 4] valueWithin: 1 hour onTimeout: [#late]) printNl.
([[[] repeat] ensure: [log add: #unwound]] valueWithin: 100 milliSeconds onTimeout: [log add: #late; yourself]) asArray printNl.
([Semaphore new wait] valueWithin: 5 milliSeconds onTimeout: [#late]) printNl.
([[1 hour wait] on: Exception do: [:e | #swallowed]] valueWithin: 5 milliSeconds onTimeout: [#late]) printNl.
([[[] repeat] valueWithin: 1 hour onTimeout: [#inner]] valueWithin: 5 milliSeconds onTimeout: [#outer]) printNl.
([[[] repeat] valueWithin: 5 milliSeconds onTimeout: [#inner]] valueWithin: 1 hour onTimeout: [#outer]) printNl.
([[1 / 0] valueWithin: 1 hour onTimeout: [#late]] on: ZeroDivide do: [:e | #failed]) printNl.

"A time-out that races with the end of its block never fires afterwards."
((1 to: 200) allSatisfy: [:each |
    #(#done #late) includes: ([(each * 50) timesRepeat: [each sqrt]. #done] valueWithin: 0 seconds onTimeout: [#late])]) printNl.

Indent value printNl.
(Indent value: 2 during: [{Indent value. Indent value: 4 during: [Indent value]. [Indent value] fork join. Indent value}]) printNl.
[Indent value: 9 during: [Error signal]] on: Error do: [:e | Indent value printNl].
Indent value printNl.
User value: #main.
{[User value] fork join. [User value: #other. User value] fork join. User value} printNl.
