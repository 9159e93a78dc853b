Class {
	#name : #Gauge,
	#superclass : #Object,
	#classVars : [
		'Alarm'
	],
	#pools : [
		'Limits'
	]
}

Gauge class >> initialize [
	Alarm := Highest - 10
]

Gauge >> alarm [
	^ Alarm
]

Gauge >> open [
	^ GaugeMorph new
]

Gauge >> forgotten [
	^ removedLongAgo
]

Gauge >> table [
	^ `Array with: 1 + 2`
]

Gauge >> nameOf: aNumber [
	^ aNumber caseOf: { [ 1 ] -> [ 'one' ]. [ 2 ] -> [ 'two' ] } otherwise: [ 'many' ]
]
