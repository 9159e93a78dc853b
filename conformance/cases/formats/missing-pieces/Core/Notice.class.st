Class { #name : #Notice, #superclass : #Object }

{ #category : #text }
Notice class >> text [
	^ 'first
second'
]
