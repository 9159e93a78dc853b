'From Cuis 6.0 [latest update: #5000] on 2 March 2024 at 9:00:00 am'!
!classDefinition: #Probe category: 'Core'!
Object subclass: #Probe
	instanceVariableNames: ''
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Core'!

!Probe methodsFor: 'reading' stamp: 'dev 3/2/2024 09:00:00'!
readings
	^ #[1.5 -2.0]! !

!Probe methodsFor: 'reading' stamp: 'dev 3/2/2024 09:00:00'!
lineBreak
	^ '
'! !

!Probe methodsFor: 'reading' stamp: 'dev 3/2/2024 09:00:00'!
magnitudeOf: anInteger
	<cdecl: long 'abs' (long void*) module: 'libc'>
	^ #failed! !
