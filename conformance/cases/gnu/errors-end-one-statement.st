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
