Class {
	#name : #Limits,
	#superclass : #SharedPool,
	#classVars : [
		'Highest'
	]
}

Limits class >> initialize [
	Highest := 90
]
