Class {
	#name : 'Till',
	#superclass : 'Object',
	#classInstVars : [ 'default' ],
	#category : 'Shop'
}

{ #category : 'initialization' }
Till class >> initialize [
	default := 'the till'
]

{ #category : 'accessing' }
Till class >> default [
	^ default
]
