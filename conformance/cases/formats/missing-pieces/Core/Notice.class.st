Class { #name : #Notice, #superclass : #Object, #pools : [ 'ChronologyConstants', 'TextConstants' ] }

{ #category : #text }
Notice class >> text [
	^ 'first
second'
]

{ #category : #text }
Notice class >> constants [
	^ { SecondsInDay. DaysInMonth second. DayNames first. Epoch. Tab }
]
