Class {
	#name : 'Basket',
	#superclass : 'Object',
	#classInstVars : [ 'default' ],
	#category : 'Shop'
}

{ #category : 'initialization' }
Basket class >> initialize [
	default := 'a basket for ' , Till default
]

{ #category : 'accessing' }
Basket class >> default [
	^ default
]
