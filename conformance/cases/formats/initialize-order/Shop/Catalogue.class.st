Class {
	#name : 'Catalogue',
	#superclass : 'Object',
	#classInstVars : [ 'default' ],
	#category : 'Shop'
}

{ #category : 'initialization' }
Catalogue class >> initialize [
	default := OrderedCollection with: Offer name
]

{ #category : 'accessing' }
Catalogue class >> default [
	^ default
]
