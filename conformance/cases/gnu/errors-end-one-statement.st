"An unhandled error ends only its statement, and exceptions have GNU Smalltalk's names and messages."
[nil foo. 'not reached' displayNl] ensure: ['unwound' displayNl].
'next' displayNl.
show := [:block | block on: Error do: [:e | e class printNl. e messageText displayNl]].
show value: [nil foo].
show value: [1 / 0].
show value: [#(1 2) at: 3].
show value: [Dictionary new at: #k].
show value: [OrderedCollection new removeFirst].
show value: [SystemExceptions.InvalidArgument signalOn: 3 reason: 'too odd'].
([#() at: 1] on: SystemExceptions.InvalidValue do: [:e | 'a kind of InvalidValue']) displayNl.
{'a' = #a. #a = 'a'. 2.7 asInteger. '12abc' asInteger. 'abc' asInteger. 1e3. Character nl} printNl.
(#('a' 'b') join: ', ') printNl.
table := Dictionary new.
table at: #k put: 'v'.
table printNl.
table keys printNl.
('on 2031-07' =~ '(\d+)-(\d+)') ifMatched: [:match | {match from. match to. match at: 2} printNl].
('a1b22' replacingAllRegex: '(\d+)' with: '<%1>') displayNl.
Object subclass: Watcher [ update: aspect [ ('saw ' , aspect) displayNl ] ]
holder := ValueHolder new.
watcher := holder addDependent: Watcher new.
holder value: 1; removeDependent: watcher; value: 2.

"Streams filter lazily, Sets compare, and Points change."
((((Generator inject: 1 into: [:each | each + 1]) select: [:each | each even]) collect: [:each | each squared]) next: 3) printNl.
(#(1 2) readStream , #(3) inject: 0 into: [:sum :each | sum + each]) printNl.
(#(1 2) readStream with: 'ab' readStream) next printNl.
{#(1) asSet < #(1 2) asSet. #(1 2) asSet - #(2) asSet. Point new x: 3; yourself. 1000 ceilingLog: 10. 1001 ceilingLog: 10} printNl.
{'a.b' indexOfRegex: '.' escapeRegex. String join: #('a' 'b'). (Dictionary from: {1 -> 2. 3 -> 4}) atAll: #(3)} printNl.

"An exponent may lack digits, a namespace may import another, and the later of two methods wins."
{3d. 1 / 4e. 2even} printNl.
Namespace current: Tools [ Object subclass: Saw [ teeth [ ^1 ] teeth [ ^40 ] ] ]
Namespace current: Shed [
    <import: Tools>
    Object subclass: Bench [ saw [ ^Saw new ] ]
]
Shed.Bench new saw teeth printNl.
