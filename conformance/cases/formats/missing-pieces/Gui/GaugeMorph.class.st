Class {
	#name : #GaugeMorph,
	#superclass : #Morph
}

GaugeMorph class >> initialize [
	World register: self
]
