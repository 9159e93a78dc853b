"Standard input and output are UTF-8, and Smalltalk exit: loses no output."
| environment |
Transcript show: 'text'; space; show: 42; tab; print: 'quoted'; space; display: 'bare'; cr.
Transcript << 'é' << #'€' << 3; nextPut: $😀; nextPutAll: #[33 10]; showCr: nil.
#(1 $a) printOn: Transcript.
Stdio stdout lf.
Stdio stdin nextLine printNl.
(Stdio stdin upTo: $,) printNl.
Stdio stdin upToEnd printNl.
Stdio stdin nextLine printNl.

environment := OSEnvironment current.
environment at: 'STC_CASE' put: 'a=é'.
{Smalltalk getenv: 'STC_CASE'. environment asDictionary at: 'STC_CASE'} printNl.
environment removeKey: 'STC_CASE'.
{environment includesKey: 'STC_CASE'. Smalltalk arguments} printNl.
([environment at: 'a=b' put: 'c'] on: Error do: [:e | #refused]) printNl.

[Transcript show: 'last words'; cr. Smalltalk exit: 0] ensure: ['never' displayNl].
