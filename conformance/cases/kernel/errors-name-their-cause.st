"Each misuse of a basic operation signals an Error that says what was wrong."
Object subclass: Shape [
    area [ ^self subclassResponsibility ]
]
Object subclass: Bytes [ <shape: #byte> ]

{[nil foo]. [Shape new foo: 1]. [Shape foo]. [Shape new area]. [Shape new error: 'mine']. [Error new signal].
 [3 ifTrue: [4]]. [[:a | a] value]. [[] value: 1 value: 2]. [[:a | a] valueWithArguments: 3].
 [3 perform: #+]. [3 perform: 'size']. [3 perform: #+ withArguments: 4]. [3 perform: ('zo.' , 'rk') asSymbol].
 [Shape new basicAt: 1]. [(Bytes new: 2) at: 1.5]. [(Bytes new: 2) at: 1 put: 256]. [(Bytes new: 2) at: 3 put: 0].
 [Shape new: 3]. [Bytes new: -1]. [SmallInteger basicNew]. [Shape class new].
 [Shape new instVarAt: 1]. [Shape new instVarNamed: 'side']. [Shape new assert: [false]].
 [Dictionary new at: #k]. [Shape new become: Shape new]. [Shape compile: 'x ^1']. [Smalltalk at: #Shape put: 1].
 ['a' , nil]}
    do: [:each | (each on: Error do: [:e | e description]) displayNl].
