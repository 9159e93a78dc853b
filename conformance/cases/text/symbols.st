"Each spelling has one Symbol, which never changes."
| made |
({'a' = #a. #a = 'a'. #a = #b. #a hash = 'a' hash. #a copy == #a. #a asString == #a}) printNl.
({#a , #b. #abc reversed. #abc asUppercase. #abc capitalized. #abc first: 2. #name asMutator}) printNl.
(#('a' 'a:b:' 'a:b' '+' '->' '' 'a b' '1a' '_x' 'it''s' ':') collect: [:each | each asSymbol]) printNl.
(#('a' 'a:b:' 'a:b' '+' '' 'a b' 'a:1:') collect: [:each | each numArgs]) printNl.
({#at:put: keywords. #size keywords. #+ isBinary. #a: isKeyword. #a isUnary}) printNl.
([#abc at: 1 put: $x] on: Error do: [:e | e class]) printNl.
(#(1 -2) collect: #negated) printNl.
(('ж' , 'у') asSymbol == #'жу') printNl.
(Symbol findInterned: 'never' , 'Made') printNl.

"The table grows, survives collections, and gives every process the same Symbols."
made := (1 to: 4) asArray parallelCollect: [:each | (1 to: 5000) collect: [:i | ('s' , i printString) asSymbol]].
Smalltalk garbageCollect.
(made allSatisfy: [:symbols | (1 to: 5000) allSatisfy: [:i | (symbols at: i) == ('s' , i printString) asSymbol]]) printNl.

"A name may hold an accent that is stored after its letter."
#cafés size printNl.
