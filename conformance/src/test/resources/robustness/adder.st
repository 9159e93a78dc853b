Object subclass: Adder [
    total [ ^(1 to: 100) inject: 0 into: [:sum :each | each odd ifTrue: [sum + each] ifFalse: [each + sum]] ]
]
