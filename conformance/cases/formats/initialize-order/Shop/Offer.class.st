Class {
	#name : 'Offer',
	#superclass : 'Object',
	#classInstVars : [ 'default' ],
	#category : 'Shop'
}

{ #category : 'initialization' }
Offer class >> initialize [
	Catalogue default add: #registered
]

{ #category : 'accessing' }
Offer class >> default [
	^ default
]
