!classDefinition: #Unit category: 'Units'!
Object subclass: #Unit
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Units'!

!Unit methodsFor: 'arithmetic' stamp: 'dev 3/2/2021 09:00:00'!
^ power
	^ 'mètre', (2 ^ power) printString! !

!Unit methodsFor: 'arithmetic' stamp: 'dev 3/2/2021 09:00:00'!
: count
	^ count perform: # negated! !

!Unit class methodsFor: 'examples' stamp: 'dev 3/2/2021 09:00:00'!
example
	Smalltalk at: ('me', 'tre') asSymbol put: self new.
	^ {metre ^ 3. metre : 4. #^ size}! !
